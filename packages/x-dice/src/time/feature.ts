import { timeFeature } from '@dodeca/adventuring';
import type { XDice } from '../play.ts';
import { rollPool } from '../rolls/pool-roll.ts';
import { diceOf } from '../rolls/pools.ts';
import { counted } from '@dodeca/protocol';

export const time = timeFeature<XDice>((play, creature, hero) => {
  const { world } = play.game;
  const { hp: from, maxHp, mpSpent, castsUsed } = hero;
  const roll = rollPool(from < maxHp ? diceOf(hero, 'hd', world) : 0, [], play.dice);
  const [spent, what] = world.options.magicPoints ? [mpSpent, 'Magic Point'] : [castsUsed, 'cast'];
  const regained = spent > 0 ? [counted(spent, what)] : [];
  play.record({
    type: 'rested',
    creature,
    roll,
    from,
    to: Math.min(maxHp, from + roll.total),
    regained,
  });
});
