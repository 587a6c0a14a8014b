<script lang="ts">
  import {
    type Aptitudes,
    type Check,
    checkName,
    checkPool,
    poolSources,
    poolText,
    skillChecks,
    sumOf,
  } from '@dodeca/crazy-dungeon/public';
  import Rule from '../../ui/Rule.svelte';
  import { singleClick } from '../../ui/single-click.ts';
  import { signed } from '../../ui/words.ts';
  import Disclosure from '../../adventuring/sheet/Disclosure.svelte';
  import type { Rolling } from './rolling.svelte.ts';

  /** `rolling` is null for those who only read the sheet. */
  const { aptitudes, rolling }: { aptitudes: Aptitudes; rolling: Rolling | null } = $props();

  let untrained = $state(false);
  let explained = $state(false);

  const checks = $derived([
    ...skillChecks(aptitudes, true),
    ...(untrained ? skillChecks(aptitudes, false) : []),
  ]);
</script>

{#snippet contents(check: Check)}
  {const pool = $derived(checkPool(aptitudes, check))}
  <span>
    {checkName(check)}
    {#if explained}<small class="quiet">{poolText(pool)}: {poolSources(pool)}</small>{/if}
  </span>
  <span class="figures">
    <b class={{ less: sumOf(pool.modifiers) < 0 }}>{signed(sumOf(pool.modifiers))}</b>
    <small>{rolling?.odds(aptitudes, check)}</small>
  </span>
{/snippet}

<section>
  <Rule title="Skills" note={rolling ? 'Tap one to roll' : ''} />
  <ul class={{ explained }}>
    {#each checks as check (checkName(check))}
      <li>
        {#if rolling}
          <button class="tile" onclick={singleClick(() => rolling.roll(check))}>
            <span class="unseen">Roll</span>
            {@render contents(check)}
          </button>
        {:else}
          <div class="tile">{@render contents(check)}</div>
        {/if}
      </li>
    {/each}
  </ul>
  <div class="more">
    <Disclosure label="Untrained and swimming" bind:open={untrained} />
    <Disclosure label="Explain" bind:open={explained} />
  </div>
</section>

<style>
  ul {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
    margin-top: var(--space-3);
  }

  .explained {
    grid-template-columns: 1fr;
  }

  .tile {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 6px;
    width: 100%;
    height: 100%;
    min-height: var(--touch);
    padding: var(--space-1) 10px;
    border-radius: var(--radius-md);
    background: var(--paper-2);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  button:hover {
    box-shadow: inset 0 0 0 2px var(--ink-2);
  }

  small {
    display: block;
    font-size: var(--text-xs);
  }

  .figures {
    flex: none;
    text-align: right;
  }

  .figures small {
    color: var(--ink-good);
    font-weight: 700;
  }

  .less {
    color: var(--ink-warn);
  }

  .more {
    display: flex;
    justify-content: space-between;
    margin-bottom: calc(-1 * var(--space-3));
  }
</style>
