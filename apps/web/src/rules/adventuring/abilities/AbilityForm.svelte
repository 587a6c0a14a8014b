<script lang="ts">
  import {
    type Ability,
    ABILITY_LIMITS as MOST,
    type AbilityTerms,
    type Area,
    describeAbility,
    OCCASIONS,
  } from '@dodeca/adventuring/public';
  import Field from '../forms/Field.svelte';
  import Fields from '../forms/Fields.svelte';
  import Select from '../forms/Select.svelte';
  import Stepper from '../forms/Stepper.svelte';
  import AreaFields from './AreaFields.svelte';
  import EffectList from './EffectList.svelte';
  import { changed, type Changes, faultsOf, schemasOf, within } from './faults.ts';
  import IconField from './IconField.svelte';
  import LimitFields from './LimitFields.svelte';
  import { movedTo, OCCASION_NAMES, reachesAt } from './occasions.ts';
  import Sentence from './Sentence.svelte';
  import Stack from '../forms/Stack.svelte';

  let { terms, ability = $bindable() }: { terms: AbilityTerms; ability: Ability } = $props();

  const checked = $derived(schemasOf(terms).ability.safeParse(ability));
  const faults = $derived(faultsOf(checked));
  const { when, to, area } = $derived(ability);
  const reaches = $derived(reachesAt(ability));

  function set(changes: Changes<Ability>): void {
    ability = changed(ability, changes);
  }

  function reach(next: Ability['to']): void {
    set(next === 'other' ? { to: next } : { to: next, most: undefined, area: undefined });
  }

  function shape(next: Area | undefined): void {
    set(area && next ? { area: next } : { area: next, most: undefined });
  }
</script>

<Stack>
  <Sentence text={checked.data ? describeAbility(terms, checked.data) : null} />
  <Fields>
    <Field
      label="Ability name"
      bind:value={() => ability.name, (name) => set({ name })}
      fault={faults.name}
    />
    <Select
      label="When"
      choices={OCCASIONS.map((each) => [each, OCCASION_NAMES[each]] as const)}
      bind:value={() => when, (next) => (ability = movedTo(ability, next))}
    />
    {#if reaches.length > 1}
      <Select label="On whom" choices={reaches} bind:value={() => to, reach} fault={faults.to} />
    {/if}
  </Fields>
  {#if when === 'turn'}
    <Fields>
      {#if Object.keys(terms.classes).length > 0}
        <Select
          label="Phase"
          choices={[[undefined, 'Non-combat'], ...Object.entries(terms.classes)]}
          bind:value={() => ability.class, (picked) => set({ class: picked })}
        />
      {/if}
      {#if to === 'other'}
        <AreaFields bind:area={() => area, shape} {faults} />
        <Stepper
          label="Most targets"
          none={area ? 'All' : '1'}
          from={area ? 0 : 1}
          most={MOST.targets}
          bind:value={() => ability.most, (most) => set({ most })}
          fault={faults.most}
        />
      {/if}
    </Fields>
  {/if}
  <EffectList
    {terms}
    standing={when === 'always'}
    kinds={when === 'always' ? ['modifier', 'resist'] : undefined}
    faults={within(faults, 'does')}
    bind:does={() => ability.does, (does) => set({ does })}
  />
  <Fields>
    {#if when !== 'always'}<LimitFields limit={ability} {faults} {set} />{/if}
    <IconField bind:art={() => ability.art, (art) => set({ art })} />
  </Fields>
  <Fields>
    <Field
      label="Description"
      placeholder="Optional. With no effect, you rule on it."
      bind:value={() => ability.text ?? '', (text) => set({ text: text || undefined })}
      fault={faults.text ?? (faults.does && 'is needed while there is no effect')}
    />
  </Fields>
</Stack>
