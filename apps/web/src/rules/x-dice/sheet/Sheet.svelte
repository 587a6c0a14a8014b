<!-- A hero's or a monster's live sheet. The rule set has done every sum. -->
<script lang="ts">
  import type { CreatureView } from '@dodeca/protocol';
  import { CLASSES, classesOf, type SheetView, type XDiceCommand } from '@dodeca/x-dice/public';
  import Medal from '@lucide/svelte/icons/medal';
  import type { ComponentProps } from 'svelte';
  import Pack from '../../adventuring/gear/Pack.svelte';
  import { overrideFor } from '../../adventuring/overrides/override.ts';
  import QuickAmount from '../../adventuring/overrides/QuickAmount.svelte';
  import Rulings from '../../adventuring/overrides/Rulings.svelte';
  import LastRoll from '../../adventuring/requests/LastRoll.svelte';
  import { Rolling } from '../../adventuring/requests/rolling.svelte.ts';
  import Effects from '../../adventuring/sheet/Effects.svelte';
  import SheetFoot from '../../adventuring/sheet/SheetFoot.svelte';
  import SheetBody from '../../adventuring/sheet/SheetBody.svelte';
  import Standing from '../../adventuring/sheet/Standing.svelte';
  import Talents from '../../adventuring/sheet/Talents.svelte';
  import Vitals from '../../adventuring/sheet/Vitals.svelte';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Skills from '../exploring/Skills.svelte';
  import { owedTo } from '../levels/owed.ts';
  import { levelTool } from '../levels/tool.ts';
  import { sendRule, sheetOf, worldOf } from '../x-table.ts';
  import Abilities from './Abilities.svelte';
  import Fighting from './Fighting.svelte';
  import Growth from './Growth.svelte';
  import Pools from './Pools.svelte';
  import Printed from './Printed.svelte';
  import { usePanels } from '../../../table/frame/panels.svelte.ts';

  const { creature }: { creature: CreatureView } = $props();
  const top = useTabletop();
  const panels = usePanels();

  const id = $derived(creature.id);
  const sheet = $derived(sheetOf(creature));
  const hero = $derived(sheet?.kind === 'hero' ? sheet : null);
  const runs = $derived(top.session.runs(id));
  const rolling = $derived(runs ? new Rolling(top, id) : null);
  const owed = $derived(runs ? owedTo(top, creature) : null);
  const override = $derived(
    top.gm && overrideFor<XDiceCommand>(id, (command) => sendRule(top, command)),
  );

  function figuresOf(view: SheetView): ComponentProps<typeof Standing>['figures'] {
    if (view.kind === 'monster') return [{ number: 'ac', label: 'AC', value: view.naturalAc }];
    const { levels, xp, gold, maxMp, mpSpent, castsUsed } = view.saved;
    const points = view.casts && worldOf(top).options.magicPoints;
    return [
      ...classesOf(levels).flatMap((each) => [
        { number: `${each}-level`, label: `${CLASSES[each].name} level`, value: levels[each] ?? 0 },
        { number: `${each}-xp`, label: `${CLASSES[each].name} XP`, value: xp[each] ?? 0 },
      ]),
      { number: 'gold', label: 'Gold', value: gold },
      { number: 'max-mp', label: 'Most MP', value: points ? maxMp : null },
      { number: 'mp-spent', label: 'MP spent', value: points ? mpSpent : null },
      {
        number: 'casts-used',
        label: 'Casts used',
        value: view.casts && !points ? castsUsed : null,
      },
    ];
  }
</script>

<SheetBody {creature}>
  {#if sheet}
    <Vitals {creature} {sheet} casts={hero?.casts ?? null} {override} />
    {#if override}<QuickAmount creatures={[creature.id]} inputmode="numeric" /><Rulings
        {override}
      />{/if}
    <Effects effects={creature.effects} {override} />
    {#if owed}
      <button class="button main" onclick={() => (panels.tool = levelTool.name)}>
        <Medal size={18} />
        {owed}
      </button>
    {/if}
    <Pools pools={sheet.pools} override={hero ? null : override} />
    <Fighting {sheet} {override} />
    <Abilities {sheet} {override} {rolling} />
    <Skills aptitudes={sheet.aptitudes} {rolling} />
    {#if hero}
      <Talents title="Spells" talents={hero.spells} />
      <Talents talents={hero.talents} />
      <Pack {creature} pack={hero.pack} />
      <Growth hero={hero.saved} />
    {/if}
    {#if override}<Standing {creature} figures={figuresOf(sheet)} {override} />{/if}
    <SheetFoot {creature} />
    {#if rolling}<LastRoll {rolling} />{/if}
  {/if}
  {#snippet printed()}{#if sheet}<Printed {creature} {sheet} />{/if}{/snippet}
</SheetBody>
