import {
  abilitiesView,
  baggageView,
  signed,
  timersOn,
  traitsView,
  wielding,
} from '@dodeca/adventuring/public';
import { savedHero } from '../characters/saving.ts';
import { aptitudesOf } from '../checks/skill-pool.ts';
import { ABILITY_TERMS } from '../abilities/terms.ts';
import { attackPool, defencePool } from '../combat/attack-pool.ts';
import { keyOf } from '../combat/attack.ts';
import { attacksOf, damageText } from '../combat/options.ts';
import { PHASE_OF_CLASS } from '../combat/phases.ts';
import { SCORE_IDS, SCORE_NAMES } from '../creatures/scores.ts';
import type { Sheet } from '../creatures/sheet.ts';
import { titleOf } from '../creatures/traits.ts';
import { EFFECT_LOOKS } from '../effects/view.ts';
import { ARMOR, suitOf } from '../gear/armor.ts';
import { kitFor, packView } from '../gear/kit.ts';
import { NAMELESS_ARMOR, protectionOf } from '../gear/protection.ts';
import { illusionOn, illusionView } from '../magic/illusion-view.ts';
import { NUMBERS } from '../overrides/numbers.ts';
import { growthView } from '../ranks/growth.ts';
import { poolText } from '../rolls/pool.ts';
import type { Options } from '../settings/options.ts';
import { ownTalentsOf } from '../talents/own.ts';
import type { World } from '../world.ts';
import { whyAttack, whyDefence, whyHp, whyLoad } from './reasons.ts';
import { castsView, talentViews } from './talents-view.ts';
import type { AttackView, DefenceView, SheetView } from './view.ts';

const attackViews = (sheet: Sheet, options: Options): AttackView[] =>
  attacksOf(sheet, options).map((attack) => {
    const pool = attackPool(wielding(sheet, attack), attack, null, options);
    return {
      id: attack.id,
      name: attack.name,
      art: attack.art,
      mark: PHASE_OF_CLASS[attack.class],
      roll: poolText(pool),
      damage: damageText({ ...attack, traits: undefined }),
      most: attack.most ?? 1,
      ...traitsView(ABILITY_TERMS, sheet, keyOf(attack), attack.traits),
      barred: attack.barred,
      why: whyAttack(attack, pool),
    };
  });

function defenceView(sheet: Sheet, options: Options): DefenceView {
  const pool = defencePool(sheet, options);
  const protection = protectionOf(sheet);
  const suit = sheet.kind === 'hero' ? suitOf(sheet) : sheet.wears && ARMOR[sheet.wears];
  const { art } = suit ?? { art: 'layered-armor' };
  return {
    roll: poolText(pool),
    penalties: pool.modifiers.map(({ name, amount }) => `${name} ${signed(amount)}`),
    armor: protection && {
      suit: protection.name === NAMELESS_ARMOR ? null : protection.name,
      stops: protection.stops,
    },
    art,
    why: whyDefence(sheet, pool),
  };
}

export function sheetView(sheet: Sheet, world: World, gm: boolean): SheetView {
  const { options } = world;
  const body = {
    title: illusionOn(sheet) ? 'An illusion' : titleOf(sheet),
    hp: sheet.hp,
    maxHp: sheet.maxHp,
    whyHp: whyHp(sheet),
    timers: timersOn(EFFECT_LOOKS, sheet),
    scores: SCORE_IDS.map((id) => ({ id, name: SCORE_NAMES[id], value: sheet.scores[id] })),
    attacks: attackViews(sheet, options),
    defence: defenceView(sheet, options),
    aptitudes: aptitudesOf(sheet, options),
    ...abilitiesView(ABILITY_TERMS, sheet),
  };
  if (sheet.kind === 'monster') {
    const { challengeRank } = sheet;
    return {
      kind: 'monster',
      ...body,
      ...(gm && sheet.abilities && { written: sheet.abilities }),
      challengeRank,
      illusion: illusionView(sheet, gm),
      ...baggageView(kitFor(options), sheet, world.clock, gm),
    };
  }
  const pack = packView(sheet, world, gm);
  return {
    kind: 'hero',
    ...body,
    rank: sheet.rank,
    worn: sheet.armor,
    pack,
    whyLoad: whyLoad(sheet, pack),
    casts: castsView(sheet),
    castsUsed: NUMBERS['casts-used'].read(sheet),
    clawsUsed: NUMBERS['claws-used'].read(sheet),
    talents: talentViews(sheet),
    growth: growthView(sheet, ownTalentsOf(world).spells),
    saved: savedHero(sheet),
  };
}
