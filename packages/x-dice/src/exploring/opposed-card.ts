import { namesOf } from '@dodeca/adventuring/public';
import type { Lens } from '@dodeca/engine';
import {
  strong,
  type CreatureId,
  type Portrait,
  type RollRow,
  type Telling,
} from '@dodeca/protocol';
import { poolRow, type PoolRoll } from '../rolls/pool-roll.ts';
import type { Encounter } from './sides.ts';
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
  skill: Encounter['skill'];
  sneakers: SideRoll;
  watchers: SideRoll;
  /** Every watcher is hidden, and a mark on those who hide would tell of them. */
  unmarked: boolean;
}

const SUCCESSES = {
  hide: 'unnoticed by',
  surprise: 'a free round against',
  'pick-pockets': 'unfelt by',
};

/** The party hears of it only if it knows everyone in it: a side's dice tell of all its members. */
export function tellOpposed(
  { skill, sneakers, watchers, unmarked }: OpposedRolled,
  lens: Lens,
): Telling | null {
  const [first, second] = [lens.who(sneakers.by), lens.who(watchers.by)];
  const known = ({ members }: SideRoll): Portrait[] => members.flatMap((id) => lens.who(id) ?? []);
  if (
    !first ||
    !second ||
    [sneakers, watchers].some((side) => known(side).length < side.members.length)
  )
    return null;

  const lead = sneakers.roll.total - watchers.roll.total;
  const [ours, theirs] = [namesOf(known(sneakers)), namesOf(known(watchers))];
  const outcome = [`${ours}: `, strong(lead > 0 ? SUCCESSES[skill] : 'noticed by'), ` ${theirs}`];
  const row = (who: Portrait, side: SideRoll, which: string, won: boolean): RollRow =>
    poolRow(
      who,
      side.members.length > 1 ? `${side.basis}, ${which} of ${side.members.length}` : side.basis,
      side.roll,
      won,
    );
  const title = `${SKILLS[skill].name} against Notice`;
  return {
    line: [`${title}. `, ...outcome],
    card: {
      title,
      verdict:
        lead > 0
          ? { word: skill === 'surprise' ? 'Surprise' : 'Unnoticed', tone: 'good' }
          : { word: 'Noticed', tone: 'bad' },
      rolls: [
        row(first, sneakers, 'the worst', lead > 0),
        row(second, watchers, 'the best', lead <= 0),
      ],
      ruling:
        lead === 0
          ? 'Tie: the watchers have to be beaten'
          : unmarked && lead > 0
            ? 'Nobody is marked Unnoticed, which would tell of the hidden watchers'
            : null,
      damage: null,
      outcome,
    },
  };
}
