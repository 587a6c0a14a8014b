<!-- What every game's live sheet has, above and below its own `children`. The rule set has done every sum. -->
<script lang="ts">
  import type { CreatureView } from '@dodeca/protocol';
  import Medal from '@lucide/svelte/icons/medal';
  import type { Snippet } from 'svelte';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { usePanels } from '../../../table/frame/panels.svelte.ts';
  import Later from '../../../ui/Later.svelte';
  import { sheetOf } from '../adventure.ts';
  import SaveHero from '../builder/SaveHero.svelte';
  import Pack from '../gear/Pack.svelte';
  import { type Figures, overrideOf } from '../overrides/override.ts';
  import QuickAmount from '../overrides/QuickAmount.svelte';
  import Rulings from '../overrides/Rulings.svelte';
  import LastRoll from '../requests/LastRoll.svelte';
  import type { Rolling } from '../requests/rolling.svelte.ts';
  import Effects from './Effects.svelte';
  import Notes from './Notes.svelte';
  import SheetBody from './SheetBody.svelte';
  import SheetFoot from './SheetFoot.svelte';
  import Standing from './Standing.svelte';
  import Vitals from './Vitals.svelte';

  interface Props {
    creature: CreatureView;
    figures: Figures;
    /** Null for those who only read the sheet. */
    rolling: Rolling | null;
    /** What the hero has earned and not yet taken, and the name of the tool for that. */
    owed: { words: string | null; tool: string };
    /** It has no body, so the sheet is `children` alone. */
    bodiless?: boolean;
    children: Snippet;
    printed: Snippet;
  }

  const { creature, figures, rolling, owed, bodiless = false, children, printed }: Props = $props();
  const [top, panels] = [useTabletop(), usePanels()];

  const id = $derived(creature.id);
  const sheet = $derived(sheetOf(creature));
  const override = $derived(overrideOf(top, id));
  const end = $derived(override && ((effect: string) => override({ type: 'end-effect', effect })));
</script>

{#snippet baggage()}
  {#if sheet?.kind === 'monster' && sheet.pack}<Pack {creature} pack={sheet.pack} />{/if}
{/snippet}

{#snippet noNumbers()}
  {#if top.gm && creature.commoner}
    <Later load={() => import('./NoNumbers.svelte')} props={{ creature }} />
  {/if}
{/snippet}

<SheetBody {creature} {printed}>
  {#if bodiless}
    {@render children()}
  {:else if sheet && !creature.health.word}
    {#if top.session.runs(id)}<Notes creature={id} />{/if}
    <Effects effects={creature.effects} {end} />
    {@render baggage()}
    {@render noNumbers()}
  {:else if sheet}
    {@render noNumbers()}
    <Vitals {creature} {sheet} {override} />
    {#if override}
      <QuickAmount creatures={[id]} inputmode="numeric" />
      <Rulings {override} />
    {/if}
    <Effects effects={creature.effects} {end} />
    {#if owed.words && top.session.runs(id)}
      <button class="button main" onclick={() => (panels.tool = owed.tool)}>
        <Medal size={18} />
        {owed.words}
      </button>
    {/if}
    {@render baggage()}
    {@render children()}
    {#if override}<Standing {creature} {figures} {override} />{/if}
    <SheetFoot {creature}><SaveHero {creature} /></SheetFoot>
    {#if rolling}<LastRoll {rolling} />{/if}
  {/if}
</SheetBody>
