<!-- What is done to each target, in order. -->
<script lang="ts">
  import type { Recurring, Working } from '@dodeca/adventuring/public';
  import type { EffectListProps } from './effect-list.ts';
  import EffectRows from './EffectRows.svelte';
  import { changed, type Faults, within } from './faults.ts';

  let { terms, does = $bindable(), ...rest }: EffectListProps = $props();

  function setEachRound(index: number, each: Working[]): void {
    const condition = does[index];
    if (condition?.kind !== 'condition') return;
    does = does.with(index, changed(condition, { eachRound: each[0] && (each as Recurring[]) }));
  }
</script>

<EffectRows {terms} {...rest} bind:does>
  {#snippet more(index: number, faults: Faults)}
    {const effect = $derived(does[index])}
    {#if effect?.kind === 'condition'}
      <EffectRows
        {terms}
        kinds={['damage', 'heal']}
        eachRound
        faults={within(faults, 'eachRound')}
        bind:does={() => effect.eachRound ?? [], (each: Working[]) => setEachRound(index, each)}
      />
    {/if}
  {/snippet}
</EffectRows>
