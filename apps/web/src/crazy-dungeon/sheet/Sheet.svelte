<!-- The paper body of a hero's or a monster's live sheet. The rule set has done every sum. -->
<script lang="ts">
  import type { CreatureView } from '@dodeca/protocol';
  import Medal from '@lucide/svelte/icons/medal';
  import Printer from '@lucide/svelte/icons/printer';
  import { useTabletop } from '../../session/tabletop.svelte.ts';
  import { counted } from '../../ui/words.ts';
  import SaveHero from '../builder/SaveHero.svelte';
  import LastRoll from '../checks/LastRoll.svelte';
  import { Rolling } from '../checks/rolling.svelte.ts';
  import Skills from '../checks/Skills.svelte';
  import TnField from '../checks/TnField.svelte';
  import { sendRule, sheetOf } from '../dungeon.ts';
  import Pack from '../gear/Pack.svelte';
  import Image from '../illusions/Image.svelte';
  import type { Override } from '../override.ts';
  import QuickAmount from '../overrides/QuickAmount.svelte';
  import Rulings from '../overrides/Rulings.svelte';
  import Standing from '../overrides/Standing.svelte';
  import { learnersAmong } from '../ranks/learners.ts';
  import { rankTool } from '../ranks/tool.ts';
  import Disclosure from '../../adventuring/sheet/Disclosure.svelte';
  import Effects from './Effects.svelte';
  import Fighting from './Fighting.svelte';
  import Notes from '../../adventuring/sheet/Notes.svelte';
  import OnePage from '../../adventuring/sheet/OnePage.svelte';
  import Printed from './Printed.svelte';
  import Scores from './Scores.svelte';
  import Talents from './Talents.svelte';
  import Vitals from './Vitals.svelte';
  import Why from '../../adventuring/sheet/Why.svelte';

  const { creature }: { creature: CreatureView } = $props();
  const top = useTabletop();

  let loadExplained = $state(false);

  const id = $derived(creature.id);
  const sheet = $derived(sheetOf(creature));
  const runs = $derived(top.session.runs(id));
  const rolling = $derived(runs ? new Rolling(top, id) : null);
  const learner = $derived(runs ? learnersAmong([creature])[0] : undefined);
  const overrule: Override = (command) => sendRule(top, { ...command, creature: id });
  const override = $derived(top.gm ? overrule : null);
</script>

<!-- Each creature gets fields of its own, so that nothing half typed can land on the next one. -->
{#key id}
  <div class="paper sheet">
    {#if sheet?.kind === 'monster' && sheet.illusion}
      <Image illusion={sheet.illusion} />
    {:else if sheet}
      {const { aptitudes } = $derived(sheet)}
      <Vitals {creature} {sheet} {override} />
      {#if override}<QuickAmount {override} /><Rulings {override} />{/if}
      <Effects effects={creature.effects} {override} />
      {#if learner}
        <button class="button main" onclick={() => (top.tool = rankTool.name)}>
          <Medal size={18} />
          {counted(learner.growth.spellsToLearn, 'spell')} to learn
        </button>
      {/if}
      <Scores scores={sheet.scores} {override} rolls={rolling && { rolling, aptitudes }} />
      {#if rolling}
        <label class="quiet">
          Tap a score or skill to roll it. With a known TN, you see the odds first.
          <TnField label="Known TN" bind:tn={rolling.tn} />
        </label>
      {/if}
      {#if sheet.kind === 'hero'}<Skills {aptitudes} {rolling} />{/if}
      <Fighting {sheet} {override} />
      {#if sheet.kind === 'hero'}
        <Talents talents={sheet.talents} />
        <div class="load">
          <Pack {creature} pack={sheet.pack} />
          <Disclosure label="Explain the load" bind:open={loadExplained} />
          {#if loadExplained}<Why lines={sheet.whyLoad} />{/if}
        </div>
      {/if}
      {#if override}<Standing {creature} {sheet} {override} />{/if}
      {#if runs}<Notes creature={id} />{/if}
      <div class="keep">
        <button class="button" onclick={() => print()}><Printer size={16} /> Print</button>
        <SaveHero {creature} />
      </div>
      {#if rolling}<LastRoll {rolling} />{/if}
    {:else}
      <p class="quiet">{creature.name} is {creature.health.word}. Only the GM knows more.</p>
    {/if}
  </div>
{/key}
{#if sheet && top.tool === null}
  <OnePage><Printed {creature} {sheet} notes={top.seat?.notes[id] ?? ''} /></OnePage>
{/if}

<style>
  .sheet {
    --control: var(--touch);
    --row: var(--touch);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-4);
    padding: var(--space-4) var(--space-5) var(--space-2);
  }

  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-4);
    margin: calc(-1 * var(--space-1)) 0;
    font-size: var(--text-sm);
  }

  .load {
    margin-bottom: calc(-1 * var(--space-2));
  }

  .keep {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 6px;
  }
</style>
