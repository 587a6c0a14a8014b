<!-- An own item as a weapon or a suit of armour. -->
<script lang="ts">
  import type { MadeItem, OwnWeapon } from '@dodeca/adventuring/public';
  import { useTabletop } from '../../../../shell/connection/tabletop.svelte.ts';
  import { changed, type Changes, type Faults } from '../../abilities/faults.ts';
  import Flag from '../../forms/Flag.svelte';
  import TraitsFields from '../../abilities/TraitsFields.svelte';
  import { referenceOf } from '../../adventure.ts';
  import Field from '../../forms/Field.svelte';
  import Fields from '../../forms/Fields.svelte';
  import Select from '../../forms/Select.svelte';
  import { type ItemKind, kindOf, ofKind } from './item-draft.ts';

  let { item = $bindable(), faults }: { item: MadeItem; faults: Faults } = $props();
  const { armsTerms: arms, abilityTerms } = referenceOf(useTabletop());

  const KINDS: [ItemKind, string][] = [
    ['thing', 'Carried'],
    ['weapon', 'Weapon'],
    ['armor', 'Armour'],
  ];

  const { weapon, armor } = $derived(item);

  function arm(changes: Changes<OwnWeapon>): void {
    if (weapon) item = { ...item, weapon: changed(weapon, changes) };
  }
</script>

<Fields>
  <Select
    label="Kind"
    choices={KINDS}
    bind:value={() => kindOf(item), (kind) => (item = ofKind(item, kind, arms))}
  />
  {#if weapon}
    <Field
      label="Damage"
      placeholder={arms.usualDamage ?? 'Say, 1d8+1'}
      fault={faults['weapon.damage']}
      bind:value={() => weapon.damage ?? '', (damage) => arm({ damage: damage || undefined })}
    />
    <Select
      label="Class"
      choices={Object.entries(arms.weaponClasses)}
      bind:value={() => weapon.class, (to) => arm({ class: to })}
    />
    <Select
      label="Ammunition"
      choices={[[undefined, 'None'], ...Object.entries(arms.ammunition)]}
      bind:value={() => weapon.ammunition, (ammunition) => arm({ ammunition })}
    />
  {:else if armor}
    <Field
      type="number"
      label={arms.protection.name}
      fault={faults['armor.protection']}
      bind:value={
        () => armor.protection,
        (protection) => (item = { ...item, armor: { ...armor, protection } })
      }
    />
    <Select
      label="Class"
      choices={Object.entries(arms.armorClasses)}
      bind:value={() => armor.class, (to) => (item = { ...item, armor: { ...armor, class: to } })}
    />
  {/if}
</Fields>
{#if weapon}
  {#if arms.martial}
    <Flag label={arms.martial} bind:on={() => weapon.martial, (martial) => arm({ martial })} />
  {/if}
  <TraitsFields
    terms={abilityTerms}
    bind:traits={() => weapon, (to) => (item = { ...item, weapon: to })}
  />
{/if}
