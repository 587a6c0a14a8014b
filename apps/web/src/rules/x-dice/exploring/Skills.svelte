<script lang="ts">
  import {
    barToSkill,
    isStealth,
    prospectOf,
    SKILL_IDS,
    SKILLS,
    type Aptitudes,
  } from '@dodeca/x-dice/public';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import KnownTn from '../../adventuring/requests/KnownTn.svelte';
  import type { Rolling } from '../../adventuring/requests/rolling.svelte.ts';
  import SkillTiles from '../../adventuring/requests/SkillTiles.svelte';

  /** `rolling` is null for those who only read the sheet. */
  const { aptitudes, rolling }: { aptitudes: Aptitudes; rolling: Rolling | null } = $props();
  const top = useTabletop();

  let trying = $state(false);
  let wild = $state(false);

  const tiles = $derived(
    SKILL_IDS.filter((skill) => !barToSkill(aptitudes, skill)).map((skill) => {
      const check = { skill, idle: !trying, wild };
      const tn = isStealth(skill) && !top.gm ? null : (rolling?.tn ?? null);
      const { dice, sources, chance } = prospectOf(aptitudes, check, tn ?? undefined);
      const { name, text } = SKILLS[skill];
      return {
        name,
        figure: dice,
        odds: chance,
        why: `${sources}. ${text}`,
        roll: rolling && (() => rolling.send(name, { type: 'roll-check', check }, tn)),
      };
    }),
  );
</script>

<SkillTiles {tiles} />
{#if rolling}
  <div>
    <KnownTn {rolling}>
      Meet the target to succeed. Only the GM sets one for Hide or Surprise.
    </KnownTn>
    <label><input type="checkbox" bind:checked={trying} /> On watch, or creeping</label>
    {#if aptitudes.halfling}
      <label>
        <input type="checkbox" bind:checked={wild} /> In the wild, alone or with Halflings
      </label>
    {/if}
  </div>
{/if}

<style>
  label {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--touch);
    accent-color: var(--ink);
    font-size: var(--text-sm);
  }
</style>
