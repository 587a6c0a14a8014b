<script lang="ts">
  import { titled, withOne } from '@dodeca/adventuring/public';
  import {
    MONSTER_TYPES,
    SCORE_IDS,
    SCORE_NAMES,
    SIZES,
    type OwnMonster,
  } from '@dodeca/crazy-dungeon/public';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Field from '../../adventuring/forms/Field.svelte';
  import Bestiary from '../../adventuring/monsters/Bestiary.svelte';
  import type { Faults } from '../../adventuring/monsters/draft.ts';
  import { worldOf } from '../dungeon.ts';
  import AttackFields from './AttackFields.svelte';
  import { codex } from './codex.ts';

  const top = useTabletop();
  const sizeField = $props.id();
</script>

<Bestiary {codex} view={worldOf(top).monsters}>
  {#snippet fields(draft: OwnMonster, faults: Faults)}
    <fieldset>
      <legend>Types</legend>
      <div class="types">
        {#each MONSTER_TYPES as type (type)}
          <label class="choice">
            <input
              type="checkbox"
              bind:checked={
                () => draft.types.includes(type),
                (on: boolean) => (draft.types = withOne(draft.types, type, on ? 1 : -1))
              }
            />
            {titled(type)}
          </label>
        {/each}
      </div>
    </fieldset>
    <div class="row numbers">
      <div>
        <label for={sizeField}>Size</label>
        <select id={sizeField} class="field" bind:value={draft.size}>
          {#each SIZES as size (size)}<option value={size}>{titled(size)}</option>{/each}
        </select>
      </div>
      <Field
        type="number"
        label="Challenge Rank"
        bind:value={draft.challengeRank}
        fault={faults.challengeRank}
      />
      <Field type="number" label="HP" bind:value={draft.hp} fault={faults.hp} />
      <Field type="number" label="Armour" bind:value={draft.armor} fault={faults.armor} />
    </div>
    <div class="row">
      {#each SCORE_IDS as score (score)}
        <Field
          type="number"
          label={SCORE_NAMES[score]}
          bind:value={draft.scores[score]}
          fault={faults[`scores.${score}`]}
        />
      {/each}
    </div>
    <AttackFields bind:attacks={draft.attacks} {faults} />
  {/snippet}
</Bestiary>
