<!-- The GM builds the table's sheets. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Tabs from '../../../ui/Tabs.svelte';
  import { needsStarter } from '../open-table.ts';
  import FieldRows from './FieldRows.svelte';
  import NewField from './NewField.svelte';
  import Outcome from './Outcome.svelte';
  import Preview from './Preview.svelte';
  import SheetSettings from './SheetSettings.svelte';
  import SheetTabs from './SheetTabs.svelte';
  import Starters from './Starters.svelte';
  import { provideWorkbench, Workbench } from './workbench.svelte.ts';

  const bench = provideWorkbench(new Workbench(useTabletop()));
  const wide = new MediaQuery('min-width: 900px');

  let choosing = $state(false);
  let side = $state<'Build' | 'Preview'>('Build');
</script>

{#if choosing || needsStarter(bench.world)}
  <Starters back={() => (choosing = false)} />
{:else}
  <div class="sheets">
    <header>
      <h2>Sheets</h2>
      {#if !wide.current}<Tabs label="Show" names={['Build', 'Preview']} bind:open={side} />{/if}
      <SheetTabs showStarters={() => (choosing = true)} />
    </header>
    <div class="form" hidden={!wide.current && side !== 'Build'}>
      {#key bench.id}
        <div class="scroller">
          <SheetSettings />
          <FieldRows />
        </div>
      {/key}
      <Outcome />
      <NewField />
    </div>
    {#if wide.current || side === 'Preview'}
      {#key bench.id}<Preview />{/key}
    {/if}
  </div>
{/if}

<style>
  /* It keeps its height, so that the form for a new field stays put as the list grows. */
  .sheets {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 380px;
    gap: var(--space-3) var(--space-5);
    height: clamp(520px, 100dvh - var(--alerts) - 80px, 960px);
  }

  header {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    gap: var(--space-2) var(--space-5);
    margin-top: calc(-1 * var(--space-2));
    padding-right: var(--space-8);
  }

  h2 {
    font-size: var(--text-xl);
  }

  .form:not([hidden]) {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    min-height: 0;
  }

  /* The padding leaves room for the ring around whatever has the focus. */
  .scroller {
    position: relative;
    flex: 1;
    margin-inline: calc(-1 * var(--space-1));
    padding: 0 var(--space-1) var(--space-1);
    overflow-y: auto;
  }

  @media (max-width: 899px) {
    .sheets {
      grid-template-columns: minmax(0, 1fr);
    }

    header {
      flex-wrap: wrap;
      padding-right: 0;
    }

    /* There is room for one field's form at a time. */
    .form:has(:global(li form)) > :global(form) {
      display: none;
    }
  }

  @media (max-width: 599px) {
    .sheets {
      height: max(520px, 92dvh - var(--alerts) - 40px - env(safe-area-inset-bottom));
    }
  }
</style>
