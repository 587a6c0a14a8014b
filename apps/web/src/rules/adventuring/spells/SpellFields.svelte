<script lang="ts" generics="Spell extends Castable">
  import {
    type AbilityTerms,
    type Castable,
    SPELL_LIMITS,
    SPELL_TARGETS,
    titled,
  } from '@dodeca/adventuring/public';
  import type { Snippet } from 'svelte';
  import AreaFields from '../abilities/AreaFields.svelte';
  import EffectList from '../abilities/EffectList.svelte';
  import { ICONS } from '../abilities/examples.ts';
  import { type Faults, within } from '../abilities/faults.ts';
  import Sentence from '../abilities/Sentence.svelte';
  import Stack from '../forms/Stack.svelte';
  import Field from '../forms/Field.svelte';
  import Fields from '../forms/Fields.svelte';
  import Select from '../forms/Select.svelte';
  import Stepper from '../forms/Stepper.svelte';

  interface Props {
    terms: AbilityTerms;
    spell: Spell;
    faults: Faults;
    describe: (spell: Spell) => string;
    /** Pictures to offer besides the abilities' icons. */
    arts: string[];
    /** The game's own fields: for who can learn it, and for how it is aimed. */
    learning: Snippet;
    aiming?: Snippet;
  }

  let { terms, spell = $bindable(), faults, describe, arts, learning, aiming }: Props = $props();

  const TARGETS = Object.entries(SPELL_TARGETS) as [Castable['target'], string][];

  const pictures = $derived(
    [...new Set([spell.art, ...arts, ...ICONS.map(({ art }) => art)])]
      .sort()
      .map((art) => [art, titled(art.replaceAll('-', ' '))] as const),
  );
  // The sentence has neither the name nor the text in it.
  const isReadable = $derived(
    Object.keys(faults).every((path) => path === 'name' || path === 'text'),
  );

  function set(changes: Partial<Castable>): void {
    spell = { ...spell, ...changes };
  }
</script>

<Stack>
  <Sentence text={isReadable ? `${describe(spell)}.` : null} />
  <Fields>
    <Field
      label="Name"
      bind:value={() => spell.name, (name) => set({ name })}
      fault={faults.name}
    />
    {@render learning()}
    <Select
      label="Picture"
      choices={pictures}
      bind:value={() => spell.art, (art) => set({ art })}
    />
  </Fields>
  <Fields>
    <Field
      label="What players read"
      bind:value={() => spell.text, (text) => set({ text })}
      fault={faults.text}
    />
  </Fields>
  <Fields>
    <Select
      label="Cast on"
      choices={TARGETS}
      bind:value={() => spell.target, (target) => set({ target })}
      fault={faults.target}
    />
    {#if spell.target === 'foe' || spell.target === 'friend' || faults.most}
      <Stepper
        label="Most targets"
        most={SPELL_LIMITS.targets}
        bind:value={() => spell.most, (most) => set({ most })}
        fault={faults.most}
      />
      <AreaFields bind:area={() => spell.area, (area) => set({ area })} {faults} />
    {/if}
  </Fields>
  {@render aiming?.()}
  <EffectList
    {terms}
    faults={within(faults, 'does')}
    bind:does={() => spell.does, (does) => set({ does })}
  />
</Stack>
