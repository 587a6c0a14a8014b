<script lang="ts">
  import { titled } from '@dodeca/adventuring/public';
  import {
    ABILITY_NAMES,
    CONDITION_IDS,
    CONDITIONS,
    RULING_CHOICES,
    SHARE_NAMES,
    SPELL_ART,
    TARGET_NAMES,
    WORKING_NAMES,
    type Spell,
    type Working,
    type WorkingKind,
  } from '@dodeca/x-dice/public';
  import { bringIntoView } from '../../../ui/bring-into-view.ts';
  import Field from '../../adventuring/forms/Field.svelte';
  import Fields from '../../adventuring/forms/Fields.svelte';
  import type { Faults } from '../../adventuring/monsters/draft.ts';
  import Pick from './Pick.svelte';

  let {
    spell = $bindable(),
    faults,
    remove,
  }: { spell: Spell; faults: Faults; remove: () => void } = $props();

  const LINGERING = { save: null, rounds: 6 };
  const FRESH: Record<WorkingKind, Working> = {
    damage: { kind: 'damage', dice: 'all', save: null },
    healing: { kind: 'healing', dice: 'all' },
    condition: { kind: 'condition', condition: 'held', mostHd: null, ...LINGERING },
    modifier: { kind: 'modifier', on: 'defence', amount: 2, ...LINGERING },
    cure: { kind: 'cure', conditions: ['poisoned'] },
    raising: { kind: 'raising' },
    judgement: { kind: 'judgement' },
  };
  const CONDITION_NAMES = Object.fromEntries(CONDITION_IDS.map((id) => [id, CONDITIONS[id].name]));
  const ART_NAMES = Object.fromEntries(
    SPELL_ART.toSorted().map((art) => [art, titled(art.replaceAll('-', ' '))]),
  );

  const { does } = $derived(spell);
</script>

<div class="spell" {@attach bringIntoView}>
  <Fields>
    <Field label="Name" bind:value={spell.name} fault={faults.name} />
    <Field type="number" label="Level" bind:value={spell.level} fault={faults.level} />
    <Pick label="Picture" names={ART_NAMES} bind:value={spell.art} />
  </Fields>
  <Fields><Field label="What players read" bind:value={spell.text} fault={faults.text} /></Fields>
  <Fields>
    <Pick
      label="Effect"
      names={WORKING_NAMES}
      bind:value={
        () => does.kind, (kind: WorkingKind) => (spell.does = structuredClone(FRESH[kind]))
      }
    />
    <Pick label="Cast on" names={TARGET_NAMES} bind:value={spell.target} />
    {#if spell.target === 'foe' || spell.target === 'friend' || faults.most}
      <Field type="number" label="Most targets" bind:value={spell.most} fault={faults.most} />
    {/if}
  </Fields>
  <Fields>
    {#if 'dice' in does}<Pick label="Dice" names={SHARE_NAMES} bind:value={does.dice} />{/if}
    {#if does.kind === 'condition'}
      <Pick label="Condition" names={CONDITION_NAMES} bind:value={does.condition} />
      <Field
        type="number"
        label="Most HD"
        placeholder="Any"
        bind:value={does.mostHd}
        fault={faults['does.mostHd']}
      />
    {:else if does.kind === 'modifier'}
      <Field
        type="number"
        label="Plus or minus"
        bind:value={does.amount}
        fault={faults['does.amount']}
      />
      <Pick label="Applies to" names={RULING_CHOICES.targets} bind:value={does.on} />
    {:else if does.kind === 'cure'}
      {#each CONDITION_IDS as id (id)}
        <label class="tick">
          <input type="checkbox" value={id} bind:group={does.conditions} />
          {CONDITIONS[id].name}
        </label>
      {/each}
    {/if}
    {#if 'save' in does}<Pick
        label="Save"
        none="None"
        names={ABILITY_NAMES}
        bind:value={does.save}
      />{/if}
    {#if 'rounds' in does}
      <Field
        type="number"
        label="Rounds"
        placeholder="Until ended"
        bind:value={does.rounds}
        fault={faults['does.rounds']}
      />
    {/if}
  </Fields>
  <button class="button outline" onclick={remove}>Delete the spell</button>
</div>

<style>
  .spell {
    display: grid;
    gap: var(--space-2);
    padding-bottom: var(--space-3);
    scroll-margin-bottom: 160px;
  }

  .spell .tick {
    display: flex;
    align-items: center;
    min-height: var(--touch);
    accent-color: var(--gold);
  }

  button {
    justify-self: end;
  }
</style>
