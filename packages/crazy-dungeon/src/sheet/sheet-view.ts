import { savedHero } from '../characters/saving.ts';
import { skillsView } from '../checks/skills-view.ts';
import { attackPool, defencePool } from '../combat/attack-pool.ts';
import { attacksOf, damageText } from '../combat/options.ts';
import { PHASE_OF_CLASS } from '../combat/phases.ts';
import { SCORE_IDS, SCORE_NAMES } from '../creatures/scores.ts';
import type { Sheet } from '../creatures/sheet.ts';
import { titleOf } from '../creatures/titles.ts';
import { signed } from '../figures.ts';
import { ARMOR } from '../gear/armor.ts';
import { packView } from '../gear/pack-view.ts';
import { NAMELESS_ARMOR, protectionOf } from '../gear/protection.ts';
import { illusionView } from '../magic/illusion-view.ts';
import { poolText } from '../rolls/pool.ts';
import type { Options } from '../settings/options.ts';
import type { World } from '../world.ts';
import type { AttackView, DefenceView, SheetView } from './view.ts';

const attackViews = (sheet: Sheet, options: Options): AttackView[] =>
  attacksOf(sheet, options).map((attack) => ({
    id: attack.id,
    name: attack.name,
    art: attack.art,
    mark: PHASE_OF_CLASS[attack.class],
    roll: poolText(attackPool(sheet, attack, null, options)),
    damage: damageText(attack),
    barred: attack.barred,
  }));

function defenceView(sheet: Sheet, options: Options): DefenceView {
  const pool = defencePool(sheet, options);
  const protection = protectionOf(sheet);
  const suit = sheet.kind === 'hero' ? sheet.armor : sheet.wears;
  const { art } = suit ? ARMOR[suit] : { art: 'layered-armor' };
  return {
    roll: poolText(pool),
    penalties: pool.modifiers.map(({ name, amount }) => `${name} ${signed(amount)}`),
    armor: protection && {
      suit: protection.name === NAMELESS_ARMOR ? null : protection.name,
      stops: protection.stops,
    },
    art,
  };
}

export function sheetView(sheet: Sheet, world: World, gm: boolean): SheetView {
  const { options } = world;
  const body = {
    title: titleOf(sheet),
    hp: sheet.hp,
    maxHp: sheet.maxHp,
    scores: SCORE_IDS.map((id) => ({ id, name: SCORE_NAMES[id], value: sheet.scores[id] })),
    attacks: attackViews(sheet, options),
    defence: defenceView(sheet, options),
    skills: skillsView(sheet, options),
  };
  return sheet.kind === 'hero'
    ? {
        kind: 'hero',
        ...body,
        rank: sheet.rank,
        worn: sheet.armor,
        pack: packView(sheet, world, gm),
        saved: savedHero(sheet),
      }
    : {
        kind: 'monster',
        ...body,
        challengeRank: sheet.challengeRank,
        illusion: illusionView(sheet, gm),
      };
}
