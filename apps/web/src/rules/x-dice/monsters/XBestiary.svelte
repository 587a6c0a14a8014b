<script lang="ts">
  import { ABILITY_TERMS, type OwnMonster } from '@dodeca/x-dice/public';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import TraitsFields from '../../adventuring/abilities/TraitsFields.svelte';
  import Field from '../../adventuring/forms/Field.svelte';
  import Bestiary from '../../adventuring/monsters/Bestiary.svelte';
  import type { Faults } from '../../adventuring/monsters/draft.ts';
  import { worldOf } from '../x-table.ts';
  import { codex } from './codex.ts';
  import TagFields from './TagFields.svelte';

  const top = useTabletop();

  /** Its one attack's traits lie among its own fields, and one that is emptied is left out. */
  function become(draft: OwnMonster, next: OwnMonster): void {
    for (const field of Object.keys(draft))
      if (!(field in next)) Reflect.deleteProperty(draft, field);
    Object.assign(draft, next);
  }
</script>

<Bestiary {codex} view={worldOf(top).monsters}>
  {#snippet fields(draft: OwnMonster, faults: Faults)}
    <div class="row numbers">
      <Field type="number" label="Hit Dice" bind:value={draft.hd} fault={faults.hd} />
      <Field type="number" label="AC" bind:value={draft.ac} fault={faults.ac} />
      <Field
        type="number"
        label="Skill Dice"
        placeholder="1"
        bind:value={draft.sd}
        fault={faults.sd}
      />
      <Field
        type="number"
        label="HP"
        placeholder="Rolled"
        bind:value={draft.hp}
        fault={faults.hp}
      />
    </div>
    <div class="row" style:--columns={2}>
      <Field label="Attack" bind:value={draft.attack} fault={faults.attack} />
      <Field label="Damage" bind:value={draft.damage} fault={faults.damage} />
    </div>
    <TraitsFields terms={ABILITY_TERMS} bind:traits={() => draft, (next) => become(draft, next)} />
    <TagFields
      bind:tags={draft.tags}
      fault={Object.entries(faults).find(([path]) => path.startsWith('tags'))?.[1]}
    />
  {/snippet}
</Bestiary>
