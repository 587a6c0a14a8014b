<script lang="ts">
  import type { DungeonCommand, SheetView } from '@dodeca/crazy-dungeon/public';
  import { counted, type CreatureView } from '@dodeca/protocol';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Pack from '../../adventuring/gear/Pack.svelte';
  import { type Figures, overrideOf } from '../../adventuring/overrides/override.ts';
  import KnownTn from '../../adventuring/requests/KnownTn.svelte';
  import Disclosure from '../../adventuring/sheet/Disclosure.svelte';
  import LiveSheet from '../../adventuring/sheet/LiveSheet.svelte';
  import Talents from '../../adventuring/sheet/Talents.svelte';
  import Why from '../../adventuring/sheet/Why.svelte';
  import { Checking } from '../checks/checking.ts';
  import Skills from '../checks/Skills.svelte';
  import { sheetOf } from '../dungeon.ts';
  import Image from '../illusions/Image.svelte';
  import { learnersAmong } from '../ranks/learners.ts';
  import { rankTool } from '../ranks/tool.ts';
  import Fighting from './Fighting.svelte';
  import Printed from './Printed.svelte';
  import Scores from './Scores.svelte';

  const { creature }: { creature: CreatureView } = $props();
  const top = useTabletop();

  let loadExplained = $state(false);

  const id = $derived(creature.id);
  const sheet = $derived(sheetOf(creature));
  // By itself, or every update would make a new `rolling` and lose its last roll.
  const runs = $derived(top.session.runs(id));
  const rolling = $derived(runs ? new Checking(top, id) : null);
  const spells = $derived(learnersAmong([creature])[0]?.growth.spellsToLearn);
  const illusion = $derived(sheet?.kind === 'monster' ? sheet.illusion : null);
  const override = $derived(overrideOf<DungeonCommand>(top, id));

  const figuresOf = (view: SheetView): Figures =>
    view.kind === 'hero'
      ? [
          { number: 'rank', label: 'Rank', value: view.rank },
          { number: 'gold', label: 'Gold', value: view.pack.gold },
          { number: 'casts-used', label: 'Casts used', value: view.castsUsed },
          { number: 'claws-used', label: 'Claws used', value: view.clawsUsed },
        ]
      : [{ number: 'challenge-rank', label: 'Challenge Rank', value: view.challengeRank }];
</script>

<LiveSheet
  {creature}
  {rolling}
  figures={sheet ? figuresOf(sheet) : []}
  owed={{ words: spells ? `${counted(spells, 'spell')} to learn` : null, tool: rankTool.name }}
  bodiless={Boolean(illusion)}
>
  {#if illusion}
    <Image {illusion} />
  {:else if sheet}
    {const { aptitudes } = $derived(sheet)}
    <Scores scores={sheet.scores} {override} rolls={rolling && { rolling, aptitudes }} />
    {#if rolling}<KnownTn {rolling}>Tap a score or skill to roll it.</KnownTn>{/if}
    {#if sheet.kind === 'hero'}<Skills {aptitudes} {rolling} />{/if}
    <Fighting {sheet} {override} />
    {#if sheet.kind === 'hero'}
      <Talents talents={sheet.talents} />
      <div>
        <Pack {creature} pack={sheet.pack} />
        <Disclosure label="Explain the load" bind:open={loadExplained} />
        {#if loadExplained}<Why lines={sheet.whyLoad} />{/if}
      </div>
    {/if}
  {/if}
  {#snippet printed()}{#if sheet}<Printed {creature} {sheet} />{/if}{/snippet}
</LiveSheet>

<style>
  div {
    margin-bottom: calc(-1 * var(--space-2));
  }
</style>
