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
  import { signed } from '../../../ui/words.ts';
  import SkillTiles from '../../adventuring/requests/SkillTiles.svelte';
  import Disclosure from '../../adventuring/sheet/Disclosure.svelte';
  import type { Checking } from './checking.ts';

  /** `rolling` is null for those who only read the sheet. */
  const { aptitudes, rolling }: { aptitudes: Aptitudes; rolling: Checking | null } = $props();

  let untrained = $state(false);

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

<SkillTiles {tiles}><Disclosure label="Untrained and swimming" bind:open={untrained} /></SkillTiles>
