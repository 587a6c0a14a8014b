import { attackPool, defencePool } from '../combat/attack-pool.ts';
import { attacksOf, damageText } from '../combat/options.ts';
import { PHASE_OF_CLASS } from '../combat/phases.ts';
import { SCORE_IDS, SCORE_NAMES } from '../creatures/scores.ts';
import type { Sheet } from '../creatures/sheet.ts';
import { titleOf } from '../creatures/titles.ts';
import { signed } from '../figures.ts';
import { ARMOR } from '../gear/armor.ts';
import { NAMELESS_ARMOR, protectionOf } from '../gear/protection.ts';
import { poolText } from '../rolls/pool.ts';
import { packView } from './pack-view.ts';
import type { AttackView, DefenceView, SheetView } from './view.ts';

const attackViews = (sheet: Sheet): AttackView[] =>
  attacksOf(sheet).map((attack) => ({
    id: attack.id,
    name: attack.name,
    art: attack.art,
    mark: PHASE_OF_CLASS[attack.class],
    roll: poolText(attackPool(sheet, attack.class, null)),
    damage: damageText(attack),
    barred: attack.barred,
  }));

function defenceView(sheet: Sheet): DefenceView {
  const pool = defencePool(sheet);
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

export function sheetView(sheet: Sheet): SheetView {
  const body = {
    title: titleOf(sheet),
    hp: sheet.hp,
    maxHp: sheet.maxHp,
    scores: SCORE_IDS.map((id) => ({ id, name: SCORE_NAMES[id], value: sheet.scores[id] })),
    attacks: attackViews(sheet),
    defence: defenceView(sheet),
  };
  return sheet.kind === 'hero'
    ? { kind: 'hero', ...body, rank: sheet.rank, worn: sheet.armor, pack: packView(sheet) }
    : { kind: 'monster', ...body, challengeRank: sheet.challengeRank };
}
