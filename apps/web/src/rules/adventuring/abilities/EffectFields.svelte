<script lang="ts">
  import {
    ABILITY_LIMITS as MOST,
    type AbilityTerms,
    SHARE_TAKEN,
    titled,
    type Working,
  } from '@dodeca/adventuring/public';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { referenceOf } from '../adventure.ts';
  import Field from '../forms/Field.svelte';
  import Fields from '../forms/Fields.svelte';
  import Select from '../forms/Select.svelte';
  import Stepper from '../forms/Stepper.svelte';
  import { DAMAGE_WORDS } from './examples.ts';
  import { changed, type Changes, type Faults, within } from './faults.ts';
  import Flag from '../forms/Flag.svelte';
  import IconField from './IconField.svelte';
  import SaveFields from './SaveFields.svelte';
  import ScaleField from './ScaleField.svelte';
  import SummonFields from './SummonFields.svelte';

  interface Props {
    terms: AbilityTerms;
    effect: Working;
    faults: Faults;
    /** It is always so, and has neither a duration nor a save. */
    standing: boolean;
    /** No creature is behind it, as with a trap or a condition's rounds. */
    userless: boolean;
  }

  let { terms, effect: working = $bindable(), faults, standing, userless }: Props = $props();

  const { other: _, ...listed } = referenceOf(useTabletop()).rulings.conditions;
  const conditions = Object.values(listed).map(({ name }) => name);
  const SHARES = ([0.5, 0, 2] as const).map(
    (times) => [times, `${titled(SHARE_TAKEN[times])} damage`] as const,
  );

  function set<Effect extends Working>(effect: Effect, changes: Changes<Effect>): void {
    working = changed(effect, changes);
  }
</script>

<Fields>
  {#if working.kind === 'damage' || working.kind === 'heal'}
    {const it = $derived(working)}
    <Field
      label="Amount"
      placeholder="2d6+1"
      bind:value={() => it.amount, (amount) => set(it, { amount })}
      fault={faults.amount}
    />
    <ScaleField {terms} bind:scale={() => it.scale, (scale) => set(it, { scale })} />
    {#if it.kind === 'damage'}
      <Field
        label="Damage type"
        placeholder="Plain"
        ideas={DAMAGE_WORDS}
        bind:value={() => it.of ?? '', (of) => set(it, { of: of || undefined })}
        fault={faults.of}
      />
    {/if}
  {:else if working.kind === 'condition'}
    {const it = $derived(working)}
    <Field
      label="Condition"
      ideas={conditions}
      bind:value={() => it.name, (name) => set(it, { name })}
      fault={faults.name}
    />
    <IconField bind:art={() => it.art, (art) => set(it, { art })} />
    {#if terms.hitDice}
      <Stepper
        label="Most HD"
        none="Any"
        most={MOST.hitDice}
        bind:value={() => it.mostHd, (mostHd) => set(it, { mostHd })}
        fault={faults.mostHd}
      />
    {/if}
  {:else if working.kind === 'modifier'}
    {const it = $derived(working)}
    <Stepper
      label="Amount"
      least={-MOST.modifier}
      most={MOST.modifier}
      from={0}
      bind:value={
        () => it.amount,
        (amount) => set(it, { amount: amount === 0 ? -Math.sign(it.amount) || 0 : amount })
      }
      fault={faults.amount}
    />
    <Select
      label="To"
      choices={Object.entries(terms.modifiers)}
      bind:value={() => it.on, (on) => set(it, { on })}
    />
  {:else if working.kind === 'resist'}
    {const it = $derived(working)}
    <Select
      label="Takes"
      choices={SHARES}
      bind:value={() => it.times, (times) => set(it, { times })}
    />
    <Field
      label="Damage type"
      ideas={DAMAGE_WORDS}
      bind:value={() => it.of, (of) => set(it, { of })}
      fault={faults.of}
    />
  {:else if working.kind === 'cure'}
    {const it = $derived(working)}
    <Field
      label="Conditions"
      placeholder="Poisoned, Webbed"
      ideas={conditions}
      bind:value={
        () => it.names.join(','), (typed) => set(it, { names: typed ? typed.split(',') : [] })
      }
      fault={faults.names ?? Object.values(within(faults, 'names'))[0]}
    />
  {:else if working.kind === 'summon'}
    {const it = $derived(working)}
    <SummonFields summons={it} {faults} set={(changes: Changes<typeof it>) => set(it, changes)} />
  {/if}
  {#if !standing && (working.kind === 'condition' || working.kind === 'modifier' || working.kind === 'resist')}
    {const it = $derived(working)}
    <Stepper
      label="Rounds"
      none="No end"
      most={MOST.rounds}
      bind:value={() => it.rounds, (rounds) => set(it, { rounds })}
      fault={faults.rounds}
    />
  {/if}
</Fields>
{#if !standing && (working.kind === 'damage' || working.kind === 'condition' || working.kind === 'modifier')}
  {const it = $derived(working)}
  <SaveFields
    {terms}
    canHalve={it.kind === 'damage'}
    bind:save={() => it.save, (save) => set(it, { save })}
    faults={within(faults, 'save')}
  />
{/if}
{#if working.kind === 'damage' && (!userless || working.drains)}
  {const it = $derived(working)}
  <Flag
    label="Heals its user by as much"
    bind:on={() => it.drains, (drains) => set(it, { drains })}
  />
{:else if working.kind === 'heal' || working.kind === 'cure'}
  {const it = $derived(working)}
  <Flag
    label="Works on the fallen too"
    bind:on={() => it.fallen, (fallen) => set(it, { fallen })}
  />
{:else if working.kind === 'condition'}
  {const it = $derived(working)}
  <Flag
    label="Loses its turns"
    bind:on={() => it.losesTurns, (losesTurns) => set(it, { losesTurns })}
  />
{/if}
