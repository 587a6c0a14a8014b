<script lang="ts">
  import { sumOf } from '@dodeca/adventuring/public';
  import {
    checkName,
    checkPool,
    poolSources,
    poolText,
    skillChecks,
    type Aptitudes,
  } from '@dodeca/crazy-dungeon/public';
  import RollTiles from '../../adventuring/requests/RollTiles.svelte';
  import Disclosure from '../../adventuring/sheet/Disclosure.svelte';
  import Rule from '../../../ui/Rule.svelte';
  import { signed } from '../../../ui/words.ts';
  import type { Checking } from './checking.ts';

  /** `rolling` is null for those who only read the sheet. */
  const { aptitudes, rolling }: { aptitudes: Aptitudes; rolling: Checking | null } = $props();

  let untrained = $state(false);
  let explained = $state(false);

  const checks = $derived([
    ...skillChecks(aptitudes, true),
    ...(untrained ? skillChecks(aptitudes, false) : []),
  ]);
  const tiles = $derived(
    checks.map((check) => {
      const pool = checkPool(aptitudes, check);
      return {
        name: checkName(check),
        figure: signed(sumOf(pool.modifiers)),
        less: sumOf(pool.modifiers) < 0,
        odds: rolling?.odds(aptitudes, check),
        why: `${poolText(pool)}: ${poolSources(pool)}`,
        roll: rolling && (() => rolling.roll(check)),
      };
    }),
  );
</script>

<section>
  <Rule title="Skills" note={rolling ? 'Tap one to roll' : ''} />
  <RollTiles {tiles} {explained} />
  <div class="more">
    <Disclosure label="Untrained and swimming" bind:open={untrained} />
    <Disclosure label="Explain" bind:open={explained} />
  </div>
</section>

<style>
  .more {
    display: flex;
    justify-content: space-between;
    margin-bottom: calc(-1 * var(--space-3));
  }
</style>
