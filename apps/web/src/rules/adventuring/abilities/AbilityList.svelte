<script lang="ts">
  import {
    type Ability,
    ABILITY_LIMITS,
    type AbilityTerms,
    describeAbility,
  } from '@dodeca/adventuring/public';
  import AbilityForm from './AbilityForm.svelte';
  import Adder from './Adder.svelte';
  import { abilityExamples } from './examples.ts';
  import { schemasOf } from './faults.ts';
  import Fold from '../forms/Fold.svelte';
  import Stack from '../forms/Stack.svelte';

  let { terms, abilities = $bindable() }: { terms: AbilityTerms; abilities: Ability[] } = $props();

  const BLANK: Ability = { name: 'Ability', when: 'turn', to: 'other', does: [] };

  let opened = $state<boolean[]>([]);

  function add(ability: Ability): void {
    opened = [...abilities.map(() => false), true];
    abilities = [...abilities, ability];
  }

  function remove(index: number): void {
    opened = opened.toSpliced(index, 1);
    abilities = abilities.toSpliced(index, 1);
  }
</script>

<Stack>
  {#each abilities as ability, index (index)}
    {const { data } = $derived(schemasOf(terms).ability.safeParse(ability))}
    <Fold
      name={ability.name.trim() || `Ability ${index + 1}`}
      summary={data ? describeAbility(terms, data) : ''}
      faulty={!data}
      bind:open={() => opened[index] ?? false, (open) => (opened[index] = open)}
      remove={() => remove(index)}
    >
      <AbilityForm
        {terms}
        bind:ability={() => ability, (next) => (abilities = abilities.with(index, next))}
      />
    </Fold>
  {/each}
  {#if abilities.length < ABILITY_LIMITS.abilities}
    <Adder
      label="Add an ability"
      examples={[...abilityExamples(terms), { name: 'From nothing', made: BLANK }]}
      {add}
    />
  {/if}
</Stack>
