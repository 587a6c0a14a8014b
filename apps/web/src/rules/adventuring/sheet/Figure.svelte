<!-- One of the sheet's numbers, which the GM can type over. -->
<script lang="ts">
  import { figure } from '@dodeca/protocol';
  import InPlace from '../../../ui/InPlace.svelte';
  import { typedNumber, type Override } from '../overrides/override.ts';

  interface Props {
    number: string;
    label: string;
    value: number;
    override: Override | null;
  }

  const { number, label, value, override }: Props = $props();
  const text = $derived(figure(value));
</script>

{#if override}
  <InPlace
    bare
    required
    name="figure:{override.creature}:{number}"
    {label}
    value={text}
    inputmode="decimal"
    save={(typed: string) => override({ type: 'set-number', number, value: typedNumber(typed) })}
  />
{:else}
  {text}
{/if}
