import { Requests } from '@dodeca/adventuring';
import { footing, knownTn } from '@dodeca/adventuring/public';
import type { Dungeon } from '../play.ts';
import { poolSources } from '../rolls/pool-sources.ts';
import { poolText } from '../rolls/pool.ts';
import { attempt, poolFor } from './attempt.ts';
import { tellCheck, termsText } from './check-card.ts';
import { chanceToBeat, checkName } from './check.ts';
import type { Attempt, Terms } from './frames.ts';

export const requests = new Requests<Dungeon, Terms, Attempt>({
  nameOf: ({ check }) => checkName(check),
  titleOf: termsText,
  prospect(game, roller, terms, lens) {
    const pool = poolFor(game, roller, terms);
    const tn = knownTn(terms, lens);
    const odds = tn === undefined ? null : { aim: `Beat TN ${tn}`, chance: chanceToBeat(pool, tn) };
    return { dice: poolText(pool), sources: poolSources(pool), odds };
  },
  attempt,
  tell: tellCheck,
  footing,
});
