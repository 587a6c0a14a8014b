<!-- One of the sheet's numbers, which the GM can type over. -->
<script lang="ts">
  import type { NumberId } from '@dodeca/crazy-dungeon/public';
  import InPlace from '../../adventuring/sheet/InPlace.svelte';
  import { type Override, typedNumber } from '../override.ts';

  interface Props {
    number: NumberId;
    label: string;
    value: number;
    override: Override | null;
  }

  const { number, label, value, override }: Props = $props();
  const text = $derived(String(value).replace('-', '−'));
</script>

{#if override}
  <InPlace
    {label}
    value={text}
    inputmode={number === 'rank' ? 'decimal' : 'numeric'}
    save={(typed: string) => override({ type: 'set-number', number, value: typedNumber(typed) })}
  />
{:else}
  {text}
{/if}
