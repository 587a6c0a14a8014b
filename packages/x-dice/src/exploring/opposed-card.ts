import { namesOf, tellTries } from '@dodeca/adventuring/public';
import type { Lens } from '@dodeca/engine';
import {
  strong,
  type CreatureId,
  type Portrait,
  type RollRow,
  type Telling,
} from '@dodeca/protocol';
import { poolRow, type PoolRoll } from '../rolls/pool-roll.ts';
import type { Sneaking } from './sides.ts';
import { SKILLS } from './skills.ts';

export interface SideRoll {
  members: CreatureId[];
  /** Whose dice the side rolls. */
  by: CreatureId;
  basis: string;
  roll: PoolRoll;
}

export interface OpposedRolled {
  type: 'opposed-rolled';
  skill: Sneaking['skill'];
  sneakers: SideRoll;
  watchers: SideRoll;
}

const SUCCESSES = {
  hide: 'unnoticed by',
  surprise: 'a free round against',
  'pick-pockets': 'unfelt by',
};

/** The party is told it as if those whom it cannot see had taken no part. */
export function tellOpposed(
  { skill, sneakers, watchers }: OpposedRolled,
  lens: Lens,
): Telling | null {
  const known = ({ members }: SideRoll): Portrait[] => members.flatMap((id) => lens.who(id) ?? []);
  const rowOf = (side: SideRoll, which: string, won: boolean): RollRow[] => {
    const [who, { length }] = [lens.who(side.by), known(side)];
    const basis = length > 1 ? `${side.basis}, ${which} of ${length}` : side.basis;
    return who ? [poolRow(who, basis, side.roll, won)] : [];
  };
  const lead = sneakers.roll.total - watchers.roll.total;
  const [ours, theirs] = [known(sneakers), known(watchers)];
  const plain = { ruling: null, outcome: [] };
  // With one side unseen, it reads like any check. Whether a Notice was enough is the GM's to say.
  if (theirs.length === 0)
    return tellTries(SKILLS[skill].name, rowOf(sneakers, 'the worst', lead > 0), true, plain);
  if (ours.length === 0)
    return tellTries(SKILLS.notice.name, rowOf(watchers, 'the best', true), false, plain);

  const outcome = [
    `${namesOf(ours)}: `,
    strong(lead > 0 ? SUCCESSES[skill] : 'noticed by'),
    ` ${namesOf(theirs)}`,
  ];
  const rolls = [
    ...rowOf(sneakers, 'the worst', lead > 0),
    ...rowOf(watchers, 'the best', lead <= 0),
  ];
  const title = `${SKILLS[skill].name} against Notice`;
  return {
    line: [`${title}. `, ...outcome],
    card: {
      title,
      verdict:
        lead > 0
          ? { word: skill === 'surprise' ? 'Surprise' : 'Unnoticed', tone: 'good' }
          : { word: 'Noticed', tone: 'bad' },
      rolls,
      ruling: lead === 0 && rolls.length === 2 ? 'Tie: the watchers have to be beaten' : null,
      damage: null,
      outcome,
    },
  };
}
