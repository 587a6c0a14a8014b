<!-- A hero's or a monster's live sheet. The rule set has done every sum. -->
<script lang="ts">
  import type { DungeonCommand, SheetView } from '@dodeca/crazy-dungeon/public';
  import { counted, type CreatureView } from '@dodeca/protocol';
  import Medal from '@lucide/svelte/icons/medal';
  import type { ComponentProps } from 'svelte';
  import Pack from '../../adventuring/gear/Pack.svelte';
  import { overrideFor } from '../../adventuring/overrides/override.ts';
  import QuickAmount from '../../adventuring/overrides/QuickAmount.svelte';
  import Rulings from '../../adventuring/overrides/Rulings.svelte';
  import KnownTn from '../../adventuring/requests/KnownTn.svelte';
  import LastRoll from '../../adventuring/requests/LastRoll.svelte';
  import Disclosure from '../../adventuring/sheet/Disclosure.svelte';
  import Effects from '../../adventuring/sheet/Effects.svelte';
  import SheetFoot from '../../adventuring/sheet/SheetFoot.svelte';
  import SheetBody from '../../adventuring/sheet/SheetBody.svelte';
  import Standing from '../../adventuring/sheet/Standing.svelte';
  import Talents from '../../adventuring/sheet/Talents.svelte';
  import Vitals from '../../adventuring/sheet/Vitals.svelte';
  import Why from '../../adventuring/sheet/Why.svelte';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { Checking } from '../checks/checking.ts';
  import Skills from '../checks/Skills.svelte';
  import { sendRule, sheetOf } from '../dungeon.ts';
  import Image from '../illusions/Image.svelte';
  import { learnersAmong } from '../ranks/learners.ts';
  import { rankTool } from '../ranks/tool.ts';
  import Fighting from './Fighting.svelte';
  import Printed from './Printed.svelte';
  import Scores from './Scores.svelte';
  import { usePanels } from '../../../table/frame/panels.svelte.ts';
  const { creature }: { creature: CreatureView } = $props();
  const top = useTabletop();
  const panels = usePanels();

  let loadExplained = $state(false);

  const id = $derived(creature.id);
  const sheet = $derived(sheetOf(creature));
  const runs = $derived(top.session.runs(id));
  const rolling = $derived(runs ? new Checking(top, id) : null);
  const learner = $derived(runs ? learnersAmong([creature])[0] : undefined);
  const override = $derived(
    top.gm && overrideFor<DungeonCommand>(id, (command) => sendRule(top, command)),
  );

  const figuresOf = (view: SheetView): ComponentProps<typeof Standing>['figures'] =>
    view.kind === 'hero'
      ? [
          { number: 'rank', label: 'Rank', value: view.rank },
          { number: 'gold', label: 'Gold', value: view.pack.gold },
          { number: 'casts-used', label: 'Casts used', value: view.castsUsed },
          { number: 'claws-used', label: 'Claws used', value: view.clawsUsed },
        ]
      : [{ number: 'challenge-rank', label: 'Challenge Rank', value: view.challengeRank }];
</script>

<SheetBody {creature}>
  {#if sheet?.kind === 'monster' && sheet.illusion}
    <Image illusion={sheet.illusion} />
  {:else if sheet}
    {const { aptitudes } = $derived(sheet)}
    <Vitals {creature} {sheet} casts={sheet.kind === 'hero' ? sheet.casts : null} {override} />
    {#if override}<QuickAmount creatures={[creature.id]} inputmode="numeric" /><Rulings
        {override}
      />{/if}
    <Effects effects={creature.effects} {override} />
    {#if learner}
      <button class="button main" onclick={() => (panels.tool = rankTool.name)}>
        <Medal size={18} />
        {counted(learner.growth.spellsToLearn, 'spell')} to learn
      </button>
    {/if}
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
    {#if override}<Standing {creature} figures={figuresOf(sheet)} {override} />{/if}
    <SheetFoot {creature} />
    {#if rolling}<LastRoll {rolling} />{/if}
  {/if}
  {#snippet printed()}{#if sheet}<Printed {creature} {sheet} />{/if}{/snippet}
</SheetBody>

<style>
  div {
    margin-bottom: calc(-1 * var(--space-2));
  }
</style>
