<!-- The sheet as it goes on paper: one page, with nothing to tap and room for a pencil. -->
<script lang="ts">
  import {
    checkName,
    checkPool,
    poolText,
    type SheetView,
    skillChecks,
  } from '@dodeca/crazy-dungeon/public';
  import type { CreatureView } from '@dodeca/protocol';
  import Art from '../../ui/Art.svelte';
  import Rule from '../../ui/Rule.svelte';
  import Effects from './Effects.svelte';
  import Fighting from './Fighting.svelte';
  import Scores from './Scores.svelte';
  import Talents from './Talents.svelte';

  const { creature, sheet, notes }: { creature: CreatureView; sheet: SheetView; notes: string } =
    $props();
  const { aptitudes } = $derived(sheet);
</script>

{#snippet meter(name: string, now: number, most: number)}
  <p class="meter"><span class="display">{now} / {most}</span> {name}</p>
{/snippet}

<header>
  <Art art={creature.art} size={72} />
  <div>
    <h2>{creature.name}</h2>
    <p>{sheet.title}</p>
  </div>
  {@render meter('Hit points', sheet.hp, sheet.maxHp)}
  {#if sheet.kind === 'hero' && sheet.casts}
    {@render meter('Casts', sheet.casts.left, sheet.casts.most)}
  {/if}
</header>
<div class="columns">
  <div>
    <Scores scores={sheet.scores} override={null} />
    <Effects effects={creature.effects} />
    <Fighting {sheet} override={null} />
    {#if sheet.kind === 'hero'}<Talents talents={sheet.talents} />{/if}
  </div>
  {#if sheet.kind === 'hero'}
    <div>
      <section>
        <Rule title="Skills" note="Roll (keep best)" />
        {#each [true, false] as trained (trained)}
          {#each skillChecks(aptitudes, trained) as check (checkName(check))}
            <p class={['line', { trained }]}>
              {checkName(check)} <span>{poolText(checkPool(aptitudes, check))}</span>
            </p>
          {/each}
        {/each}
      </section>
      <section>
        <Rule title="Pack" note="Load {sheet.pack.load} · {sheet.pack.gold} gp" />
        {#each sheet.pack.items as { label }, index (index)}<p class="line">{label}</p>{/each}
      </section>
    </div>
  {/if}
</div>
<Rule title="Notes" />
<p class="notes">{notes}</p>

<style>
  header {
    display: flex;
    align-items: center;
    gap: var(--space-4);
    padding-bottom: var(--space-3);
    border-bottom: 2px solid;
  }

  header div {
    flex: 1;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: var(--text-3xl);
  }

  .meter {
    display: grid;
    padding: var(--space-2) var(--space-5);
    border: 1px solid;
    border-radius: var(--radius-md);
    text-align: center;
  }

  .display {
    font-size: var(--text-xl);
  }

  .columns {
    display: grid;
    grid-template-columns: 4fr 3fr;
    gap: var(--space-8);
    margin: var(--space-4) 0;
  }

  .columns > div {
    display: grid;
    align-content: start;
    gap: var(--space-4);
  }

  .line {
    display: flex;
    justify-content: space-between;
    padding: 3px 0;
    border-bottom: 1px dotted var(--paper-line);
  }

  .trained {
    font-weight: 700;
  }

  .notes {
    margin-top: var(--space-2);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
