<!-- The six abilities, each of which rolls its save. A monster has the saves alone. -->
<script lang="ts">
  import {
    ABILITY_IDS,
    ABILITY_NAMES,
    checkName,
    modifierFor,
    SAVE_TARGET,
    type Ability,
    type SheetView,
  } from '@dodeca/x-dice/public';
  import Rule from '../../../ui/Rule.svelte';
  import { signed } from '../../../ui/words.ts';
  import type { Override } from '../../adventuring/overrides/override.ts';
  import type { Rolling } from '../../adventuring/requests/rolling.svelte.ts';
  import Figure from '../../adventuring/sheet/Figure.svelte';
  import ScoreButton from '../../adventuring/sheet/ScoreButton.svelte';

  interface Props {
    sheet: SheetView;
    override: Override | null;
    rolling: Rolling | null;
  }

  const { sheet, override, rolling }: Props = $props();

  const roll = (save: Ability): void =>
    rolling?.send(checkName({ save }), { type: 'roll-check', check: { save } });
</script>

<section>
  <Rule title={sheet.kind === 'hero' ? 'Abilities' : 'Saves'} note="A save needs {SAVE_TARGET}" />
  <ul>
    {#each ABILITY_IDS as id (id)}
      {const name = $derived(ABILITY_NAMES[id])}
      {const save = $derived(`Save ${signed(sheet.aptitudes.saves[id])}`)}
      <li>
        <b>{name}</b>
        {#if sheet.kind === 'hero'}
          {const score = $derived(sheet.saved.abilities[id])}
          <span class="display">
            <Figure number={id} label={name} value={score} {override} />
            <small class="quiet">{signed(modifierFor(score))}</small>
          </span>
        {/if}
        {#if rolling}
          <ScoreButton whole={!override} aria-label="Roll {name} save" onclick={() => roll(id)}>
            <small class="quiet">{save}</small>
          </ScoreButton>
        {:else}
          <small class="quiet">{save}</small>
        {/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 6px;
    margin-top: var(--space-3);
  }

  li {
    position: relative;
    display: grid;
    justify-items: center;
    padding: 6px 0;
    border-radius: var(--radius-md);
    background: var(--paper-2);
    font-size: var(--text-xs);
  }

  li:has(> :global(button:not(.whole))) {
    padding-bottom: 0;
  }

  .display {
    font-size: var(--text-xl);
  }

  small {
    font: var(--text-xs) var(--font-ui);
  }
</style>
