<!-- What is done to each target, in order. -->
<script lang="ts">
  import type { AbilityTerms, Recurring, Working } from '@dodeca/adventuring/public';
  import EffectRows from './EffectRows.svelte';
  import type { Kind } from './examples.ts';
  import { changed, type Faults, within } from './faults.ts';

  interface Props {
    terms: AbilityTerms;
    does: Working[];
    kinds?: Kind[] | undefined;
    faults?: Faults;
    invitation?: string;
    standing?: boolean;
  }

  let { terms, does = $bindable(), ...rest }: Props = $props();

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
