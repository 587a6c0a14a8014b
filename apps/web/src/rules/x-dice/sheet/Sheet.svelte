<script lang="ts">
  import type { CreatureView } from '@dodeca/protocol';
  import { CLASSES, classesOf, type SheetView, type XDiceCommand } from '@dodeca/x-dice/public';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Pack from '../../adventuring/gear/Pack.svelte';
  import { type Figures, overrideOf } from '../../adventuring/overrides/override.ts';
  import { Rolling } from '../../adventuring/requests/rolling.svelte.ts';
  import LiveSheet from '../../adventuring/sheet/LiveSheet.svelte';
  import Talents from '../../adventuring/sheet/Talents.svelte';
  import Skills from '../exploring/Skills.svelte';
  import { owedTo } from '../levels/owed.ts';
  import { levelTool } from '../levels/tool.ts';
  import { sheetOf, worldOf } from '../x-table.ts';
  import Abilities from './Abilities.svelte';
  import Fighting from './Fighting.svelte';
  import Growth from './Growth.svelte';
  import Pools from './Pools.svelte';
  import Printed from './Printed.svelte';

  const { creature }: { creature: CreatureView } = $props();
  const top = useTabletop();

  const id = $derived(creature.id);
  const sheet = $derived(sheetOf(creature));
  const hero = $derived(sheet?.kind === 'hero' ? sheet : null);
  // By itself, or every update would make a new `rolling` and lose its last roll.
  const runs = $derived(top.session.runs(id));
  const rolling = $derived(runs ? new Rolling(top, id) : null);
  const override = $derived(overrideOf<XDiceCommand>(top, id));

  function figuresOf(view: SheetView): Figures {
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

<LiveSheet
  {creature}
  {rolling}
  figures={sheet ? figuresOf(sheet) : []}
  owed={{ words: owedTo(creature), tool: levelTool.name }}
>
  {#if sheet}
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
  {/if}
  {#snippet printed()}{#if sheet}<Printed {creature} {sheet} />{/if}{/snippet}
</LiveSheet>
