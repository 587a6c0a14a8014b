<script lang="ts">
  import { counted } from '@dodeca/protocol';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import InPlace from '../../../ui/InPlace.svelte';
  import { sendRule } from '../adventure.ts';
  import { typedNumber } from '../overrides/override.ts';

  interface Props {
    /** An ability's key, or an attack's id. */
    of: string;
    name: string;
    left: number;
    /** Given where the number can be typed over. */
    creature: string | undefined;
  }

  const { of, name, left, creature }: Props = $props();
  const top = useTabletop();
</script>

<span>
  {#if creature}
    Uses left<InPlace
      bare
      required
      inputmode="numeric"
      name="uses:{creature}:{of}"
      label="{name}: uses left"
      value={String(left)}
      save={(typed: string) =>
        sendRule(top, { type: 'set-uses', creature, of, left: typedNumber(typed) })}
    />
  {:else}
    {counted(left, 'use')} left
  {/if}
</span>

<style>
  span {
    white-space: nowrap;
  }
</style>
