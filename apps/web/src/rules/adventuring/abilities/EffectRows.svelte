<!-- One list of effects, without the list that a condition has of its own. -->
<script lang="ts">
  import { ABILITY_LIMITS, type Working } from '@dodeca/adventuring/public';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import Adder from './Adder.svelte';
  import type { EffectListProps } from './effect-list.ts';
  import EffectFields from './EffectFields.svelte';
  import { effectExamples, KIND_NAMES } from './examples.ts';
  import { type Faults, faultsOf, schemasOf, within } from './faults.ts';
  import Stack from '../forms/Stack.svelte';

  interface Props extends EffectListProps {
    eachRound?: boolean;
    /** Under an effect's own fields. */
    more?: Snippet<[index: number, faults: Faults]>;
  }

  let {
    terms,
    does = $bindable(),
    kinds,
    faults: given,
    invitation,
    standing = false,
    eachRound = false,
    userless = eachRound,
    more,
  }: Props = $props();

  const faults = $derived(given ?? faultsOf(schemasOf(terms).effects.safeParse(does)));
  const examples = $derived(
    effectExamples(terms).filter(
      ({ name, made: { kind } }) => !kinds || (kinds.includes(kind) && name === KIND_NAMES[kind]),
    ),
  );
  const noun = $derived(eachRound ? 'Each round' : 'Effect');

  function raise(index: number): void {
    does = does.toSpliced(index - 1, 2, ...does.slice(index - 1, index + 1).reverse());
  }
</script>

<Stack>
  {#each does as effect, index (index)}
    {const name = $derived(`${noun} ${index + 1}`)}
    {const wrong = $derived(within(faults, index))}
    <div class="effect" role="group" aria-label={name}>
      <div class="head">
        <b>{eachRound ? 'Each round: ' : index > 0 ? 'Then: ' : ''}{KIND_NAMES[effect.kind]}</b>
        {#if index > 0}
          <button
            type="button"
            class="button bare square"
            aria-label="Move {name.toLowerCase()} up"
            onclick={() => raise(index)}
          >
            <ArrowUp size={16} />
          </button>
        {/if}
        <button
          type="button"
          class="button bare square"
          aria-label="Remove {name.toLowerCase()}"
          onclick={() => (does = does.toSpliced(index, 1))}
        >
          <X size={16} />
        </button>
      </div>
      <Stack>
        {#if wrong.kind}
          <p role="alert" tabindex="-1" data-fault>
            What is always so can only be a bonus, a penalty or a resistance.
          </p>
        {/if}
        <EffectFields
          {terms}
          {standing}
          {userless}
          faults={wrong}
          bind:effect={() => effect, (next) => (does = does.with(index, next))}
        />
        {@render more?.(index, wrong)}
      </Stack>
    </div>
  {/each}
  {#if does.length < ABILITY_LIMITS.effects}
    <Adder
      label={eachRound ? 'Add something each round' : 'Add an effect'}
      invitation={does[0] ? undefined : invitation}
      {examples}
      add={(effect: Working) => (does = [...does, effect])}
    />
  {/if}
</Stack>

<style>
  .effect {
    padding-left: var(--space-2);
    border-left: 2px solid var(--edge);
  }

  .head {
    display: flex;
    align-items: center;
  }

  b {
    flex: 1;
  }

  p {
    color: var(--warn);
    font-size: var(--text-sm);
  }
</style>
