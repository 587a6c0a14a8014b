<script lang="ts">
  import { inWords, sameJson } from '@dodeca/protocol';
  import {
    checkTable,
    OUR_TABLES,
    TABLE_NAMES,
    type Tables,
    tablesOf,
  } from '@dodeca/x-dice/public';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { type Draft, useDraft } from '../../../ui/drafts.svelte.ts';
  import Kept from '../../../ui/Kept.svelte';
  import { notices } from '../../../ui/notices.svelte.ts';
  import Page from '../../../ui/Page.svelte';
  import Tabs from '../../../ui/Tabs.svelte';
  import Warning from '../../../ui/Warning.svelte';
  import { sendRule, worldOf } from '../x-table.ts';
  import ClassGrid from './ClassGrid.svelte';
  import SpellList from './SpellList.svelte';
  import { lossesOf } from './spells-in-use.ts';
  import TurningGrid from './TurningGrid.svelte';

  const TABS = { Classes: 'classes', 'Turn Undead': 'turning', Spells: 'spells' } as const;
  const TAB_NAMES = ['Classes', 'Turn Undead', 'Spells'] as const;
  const FAULTS_SHOWN = 3;

  const { close }: { close: () => void } = $props();
  const top = useTabletop();
  const saved = $derived(tablesOf(worldOf(top)));
  const drafts = {
    classes: useDraft('table:classes', () => saved.classes),
    turning: useDraft('table:turning', () => saved.turning),
    spells: useDraft('table:spells', () => saved.spells),
  };
  const isUnsaved = (name: keyof typeof TABS): boolean => drafts[TABS[name]].changed;

  let tab = $state(TAB_NAMES.find(isUnsaved) ?? 'Classes');

  const id: keyof Tables = $derived(TABS[tab]);
  const draft: Draft<unknown> = $derived(drafts[id]);
  const typed = $derived($state.snapshot(draft.value));
  const faults = $derived(checkTable(id, typed).faults);
  const losses = $derived(
    id === 'spells' ? lossesOf(top.allHeroes, saved.spells, drafts.spells.value) : [],
  );
  const elsewhere = $derived(TAB_NAMES.filter((name) => name !== tab && isUnsaved(name)));

  async function save(): Promise<void> {
    const text = `Saved the ${TABLE_NAMES[id]}.`;
    if (await draft.submit((to) => sendRule(top, { type: 'set-table', table: id, to })))
      notices.show({ text, tone: 'plain' });
  }
</script>

<Page title="Edit the tables">
  <p class="quiet">
    No copy of X-Dice has its tables, so these are ours. A change is for this table alone, and
    counts once it is saved.
  </p>
  <Tabs label="Tables" names={TAB_NAMES} bind:open={tab} />
  {#if id === 'classes'}
    <ClassGrid bind:classes={drafts.classes.value} {faults} />
  {:else if id === 'turning'}
    <TurningGrid bind:rows={drafts.turning.value} {faults} />
  {:else}
    <SpellList bind:lists={drafts.spells.value} {faults} />
  {/if}
  <footer>
    {#each losses as loss (loss)}<Warning>{loss}</Warning>{/each}
    {#each faults.slice(0, FAULTS_SHOWN) as { sentence }, index (index)}<Warning alert>
        {sentence}
      </Warning>{/each}
    {#if elsewhere.length > 0}<Warning>
        Changes under {inWords(elsewhere)} are kept, and count once they are saved there.
      </Warning>{/if}
    <Kept {draft} always />
    <div>
      <button
        class="button bare"
        disabled={sameJson(typed, OUR_TABLES[id])}
        onclick={() => draft.set(OUR_TABLES[id])}
      >
        Fill in ours
      </button>
      {#if draft.changed}<button class="button main" disabled={faults.length > 0} onclick={save}>
          Save
        </button>{:else}<button class="button" onclick={close}>Done</button>{/if}
    </div>
  </footer>
</Page>

<style>
  footer {
    position: sticky;
    bottom: 0;
    display: grid;
    gap: var(--space-2);
    margin-top: var(--space-2);
    background: var(--panel);
    box-shadow: 0 16px 0 24px var(--panel);
  }

  div {
    display: flex;
  }

  button:last-child {
    min-width: 96px;
    margin-left: auto;
  }
</style>
