<script lang="ts">
  import {
    type FieldDraft,
    ROLES,
    type Starter,
    type StarterId,
    STARTERS,
  } from '@dodeca/open/public';
  import Warning from '../../../ui/Warning.svelte';
  import { needsStarter } from '../open-table.ts';
  import { useWorkbench } from './workbench.svelte.ts';

  const { back }: { back: () => void } = $props();

  const bench = useWorkbench();
  const { blank, ...others } = STARTERS;
  const starters = Object.entries({ ...others, blank }) as [StarterId, Starter][];
  const isFirst = $derived(needsStarter(bench.world));

  const namesIn = (fields: FieldDraft[]): string =>
    fields.flatMap(({ kind, name }) => (kind === 'heading' ? [] : name)).join(', ');

  async function use(starter: StarterId): Promise<void> {
    const [{ name }, done] = [STARTERS[starter], back];
    const text = `Heroes and monsters now have the ${name} sheets.`;
    if (!(await bench.sendUndoable({ type: 'use-starter', starter }, name, text))) return;
    bench.followHeroes();
    done();
  }
</script>

<h2>What are you playing?</h2>
<p class="quiet">
  Pick the nearest. It gives you a sheet for heroes and one for monsters, and you can change every
  field.
  {#if !isFirst}The sheets that you have worked on are kept, and so is what was filled in.{/if}
</p>
<div role="group" aria-label="Starters">
  {#each starters as [id, starter] (id)}
    <button class="choice" onclick={() => use(id)}>
      <span class="display">{starter.name}</span>
      <span>{starter.summary}</span>
      {#each ROLES as role (role)}
        <small class="quiet"><b>{role}:</b> {namesIn(starter[role])}</small>
      {/each}
    </button>
  {/each}
</div>
{#if bench.outcome?.refused}<Warning alert>{bench.outcome.text}</Warning>{/if}
{#if !isFirst}<button class="button" onclick={back}>Back to your sheets</button>{/if}

<style>
  h2 {
    margin-bottom: var(--space-2);
    font-size: var(--text-xl);
  }

  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(230px, 1fr));
    gap: var(--space-3);
    margin-block: var(--space-4) var(--space-3);
  }

  .choice {
    display: grid;
    align-content: start;
    gap: var(--space-2);
    padding: var(--space-4);
  }

  .display {
    color: var(--gold);
    font-size: var(--text-lg);
  }

  small {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  b {
    text-transform: capitalize;
  }
</style>
