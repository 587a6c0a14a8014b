import { hitPoints, onSheet, tellRest, timeFeature } from '@dodeca/adventuring';
import { counted, type CreatureId, figure, inWords } from '@dodeca/protocol';
import type { XDice } from '../play.ts';
import { poolDamage, type PoolRoll, rollPool } from '../rolls/pool-roll.ts';
import { diceOf } from '../rolls/pools.ts';
import { ROUND } from './clock.ts';

interface Rested {
  type: 'rested';
  creature: CreatureId;
  roll: PoolRoll;
  /** HP before and after. */
  from: number;
  to: number;
  /** Such as "4 Magic Points". */
  regained: string[];
}

const UNSPENT = { mpSpent: 0, castsUsed: 0 };

export const time = timeFeature<XDice, Rested>({
  round: ROUND,
  rest(play, creature, sheet) {
    const { world } = play.game;
    const { hp: from, maxHp } = sheet;
    const { mpSpent, castsUsed } = sheet.kind === 'hero' ? sheet : UNSPENT;
    const roll = rollPool(from < maxHp ? diceOf(sheet, 'hd', world) : 0, [], play.dice);
    const [spent, what] = world.options.magicPoints
      ? [mpSpent, 'Magic Point']
      : [castsUsed, 'cast'];
    const regained = spent > 0 ? [counted(spent, what)] : [];
    return {
      type: 'rested',
      creature,
      roll,
      from,
      to: Math.min(maxHp, from + roll.total),
      regained,
    };
  },
  rested: {
    evolve: onSheet((sheet, { to }) =>
      Object.assign(sheet, { hp: to }, sheet.kind === 'hero' && UNSPENT),
    ),
    tell(event, lens) {
      const { creature, roll, from, to, regained } = event;
      const [told, who] = [tellRest(event, regained, lens), lens.who(creature)];
      if (!told || !who || roll.faces.length === 0) return told;
      return {
        ...told,
        card: {
          title: `${who.name} rests`,
          verdict: { word: 'Healed', tone: 'plain' },
          rolls: [],
          ruling: regained.length > 0 ? `Also regains ${inWords(regained)}` : null,
          damage: poolDamage(`${roll.faces.length} HD`, roll),
          outcome: [`${who.name}: ${figure(from)} → `, hitPoints(to)],
        },
      };
    },
  },
});
