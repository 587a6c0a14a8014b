<script lang="ts">
  import {
    OWN_EXAMPLES,
    type OwnSpell,
    ownSpellText,
    SPELL_TERMS,
    type SpellAttack,
    TOP_RANK,
  } from '@dodeca/crazy-dungeon/public';
  import { DAMAGE_WORDS } from '../../adventuring/abilities/examples.ts';
  import { changed, type Changes, type Faults } from '../../adventuring/abilities/faults.ts';
  import ScaleField from '../../adventuring/abilities/ScaleField.svelte';
  import Field from '../../adventuring/forms/Field.svelte';
  import Fields from '../../adventuring/forms/Fields.svelte';
  import Select from '../../adventuring/forms/Select.svelte';
  import Stepper from '../../adventuring/forms/Stepper.svelte';
  import SpellFields from '../../adventuring/spells/SpellFields.svelte';

  let { spell = $bindable(), faults }: { spell: OwnSpell; faults: Faults } = $props();

  const ARTS = OWN_EXAMPLES.spells.map(({ art }) => art);
  const CLASSES = Object.entries(SPELL_TERMS.classes).map(
    ([id, name]) => [id as SpellAttack['class'], name] as const,
  );

  const { attack } = $derived(spell);

  function aim(changes: Changes<SpellAttack>): void {
    spell = changed(spell, {
      attack: changed<SpellAttack>(attack ?? { class: 'missile', damage: '1d6' }, changes),
    });
  }
</script>

<SpellFields terms={SPELL_TERMS} arts={ARTS} describe={ownSpellText} {faults} bind:spell>
  {#snippet learning()}
    <Stepper
      label="From Rank"
      most={TOP_RANK}
      bind:value={() => spell.fromRank, (fromRank) => (spell = { ...spell, fromRank })}
      fault={faults.fromRank}
    />
  {/snippet}
  {#snippet aiming()}
    {#if spell.target === 'foe' || attack}
      <Fields>
        <Select
          label="Roll to hit"
          choices={[[undefined, 'No roll'], ...CLASSES]}
          bind:value={
            () => attack?.class,
            (picked) =>
              picked ? aim({ class: picked }) : (spell = changed(spell, { attack: undefined }))
          }
        />
        {#if attack}
          {const it = $derived(attack)}
          <Field
            label="Damage"
            bind:value={() => it.damage, (damage) => aim({ damage })}
            fault={faults['attack.damage']}
          />
          <ScaleField terms={SPELL_TERMS} bind:scale={() => it.scale, (scale) => aim({ scale })} />
          <Field
            label="Attack’s damage type"
            placeholder="Plain"
            ideas={DAMAGE_WORDS}
            bind:value={() => it.of ?? '', (of) => aim({ of: of || undefined })}
            fault={faults['attack.of']}
          />
        {/if}
      </Fields>
      {#if attack}<p class="quiet">On a hit:</p>{/if}
    {/if}
  {/snippet}
</SpellFields>
