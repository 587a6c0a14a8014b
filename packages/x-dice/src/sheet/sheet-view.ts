import {
  abilitiesView,
  baggageView,
  packViewOf,
  type ReserveView,
  type TalentView,
  timersOn,
} from '@dodeca/adventuring/public';
import { ABILITY_TERMS } from '../abilities/terms.ts';
import { savedHero } from '../characters/saving.ts';
import { ABILITY_NAMES, SAVE_TARGET } from '../creatures/abilities.ts';
import type { Hero, Sheet } from '../creatures/sheet.ts';
import { heroTitle } from '../creatures/traits.ts';
import { EFFECT_LOOKS } from '../effects/view.ts';
import { aptitudesOf } from '../exploring/check.ts';
import { barToWearing, bearerOf, kitFor } from '../gear/kit.ts';
import { magicAbility } from '../levels/gain-level.ts';
import { barToSpeaking, lacksPoints, reserveOf, spellsOf, spellSummary } from '../magic/caster.ts';
import { timersFor } from '../magic/project.ts';
import { diceOf, isWizard } from '../rolls/pools.ts';
import { spellsOwed } from '../spells/learning.ts';
import { TRADITION_NAMES } from '../spells/spell.ts';
import { ownSpellsIn } from '../spells/travel.ts';
import type { World } from '../world.ts';
import { acView, attackViews, poolViews } from './figures-view.ts';
import { talentViews } from './talents-view.ts';
import type { SheetView } from './view.ts';

function castsView(hero: Hero, world: World): ReserveView | null {
  if (diceOf(hero, 'md', world) === 0) return null;
  const armored = hero.armor && isWizard(hero, world) ? 'No wizard spells in armour' : null;
  const ability = ABILITY_NAMES[magicAbility(hero, world)];
  const [name, ...why] = world.options.magicPoints
    ? [
        'Magic Points',
        `At each level all MD are rolled, with ${ability} on each die, and the higher total stays.`,
        'A spell costs its level. A rest brings them all back.',
      ]
    : ['Casts', 'One for each Magic Die. A rest brings them back.'];
  const unrolled = lacksPoints(hero, world) ? 'None until they are rolled at the next level' : null;
  const barred = barToSpeaking(hero) ?? unrolled ?? armored;
  return { name, ...reserveOf(hero, world), barred, why };
}

const spellViews = (hero: Hero, world: World): TalentView[] =>
  spellsOf(hero, world).map((spell) => ({
    name: spell.name,
    art: spell.art,
    note: `${TRADITION_NAMES[spell.tradition]} ${spell.level}`,
    text: `${spellSummary(hero, spell, world)}.`,
  }));

export function sheetView(sheet: Sheet, world: World, gm: boolean): SheetView {
  const body = {
    hp: sheet.hp,
    maxHp: sheet.maxHp,
    timers: timersOn(EFFECT_LOOKS, sheet),
    pools: poolViews(sheet, world),
    ac: acView(sheet),
    attacks: attackViews(sheet, world),
    aptitudes: aptitudesOf(sheet, world),
    ...abilitiesView(ABILITY_TERMS, sheet),
  };
  if (sheet.kind === 'monster') {
    return {
      kind: 'monster',
      ...body,
      ...(gm && sheet.abilities && { written: sheet.abilities }),
      title: [`${sheet.hd} HD`, ...sheet.tags].join(', '),
      whyHp: ['A roll of its HD, unless the GM gave a number. At 0 it dies.'],
      naturalAc: sheet.ac,
      damage: sheet.damage,
      ...baggageView(kitFor(world.edited), sheet, world.clock, gm),
    };
  }
  return {
    kind: 'hero',
    ...body,
    title: heroTitle(sheet),
    whyHp: [
      'At each level all HD are rolled, with Constitution on each die, and the higher total stays.',
      `At 0, a Constitution save of ${SAVE_TARGET} decides between falling and dying. A rest heals a roll of HD.`,
    ],
    pack: {
      ...packViewOf(kitFor(world.edited), bearerOf(sheet), sheet, world.clock, gm),
      warning: barToWearing(sheet),
    },
    casts: castsView(sheet, world),
    spells: spellViews(sheet, world),
    talents: talentViews(sheet, world),
    timers: [...body.timers, ...timersFor(sheet.dead ? null : sheet.project, world.clock)],
    project: sheet.project,
    lessons: spellsOwed(sheet, world).length || undefined,
    saved: { ...savedHero(sheet), ...ownSpellsIn(sheet, world) },
  };
}
