import { present } from '@dodeca/adventuring';
import { namesOf } from '@dodeca/adventuring/public';
import { refuse } from '@dodeca/engine';
import { type CreatureId, figure, isMember, type Modifier } from '@dodeca/protocol';
import { notice, overlook } from '../effects/unaware.ts';
import type { DungeonPlay, Procedure } from '../play.ts';
import { type Check, checkName } from './check.ts';
import type { OpposedRolled, TieCalled } from './opposed-card.ts';
import { attempt, requests, type Roller } from './request.ts';

/** One creature against one or more, each of which is a contest of its own. */
export interface Opposition {
  creature: CreatureId;
  check: Check;
  /** The first creature's alone. */
  modifier?: Modifier;
  rivals: CreatureId[];
  against: Check;
}

export interface OpposedTieFrame {
  type: 'opposed-tie';
  /** With only the rivals that tied. */
  opposition: Opposition;
  total: number;
}

/** Whoever of the two rolls Stealth against the other's Notice. */
function sneakingOf(
  { check, against }: Opposition,
  first: Roller,
  rival: Roller,
): { sneaker: Roller; watcher: Roller } | null {
  if (check.skill === 'stealth' && against.skill === 'notice') {
    return { sneaker: first, watcher: rival };
  }
  return check.skill === 'notice' && against.skill === 'stealth'
    ? { sneaker: rival, watcher: first }
    : null;
}

/** Says whether the watcher is left unaware. A mark on it would give a hidden monster away. */
function sneakPast(play: DungeonPlay, sneaker: Roller, watcher: Roller, unseen: boolean): boolean {
  if (sneaker.hidden && !isMember(sneaker)) return false;
  if (unseen) overlook(play, watcher.id, sneaker.id);
  else notice(play, watcher, sneaker);
  return unseen;
}

function rollOff(play: DungeonPlay, opposition: Opposition, first: Roller, rivals: Roller[]): void {
  const { check, against } = opposition;
  const own = attempt(play, first, opposition);
  const { total } = own.pool;
  const tied: CreatureId[] = [];
  const unaware: CreatureId[] = [];
  const attempts = rivals.map((rival) => {
    const theirs = attempt(play, rival, { check: against });
    const winner = total > theirs.pool.total ? first : rival;
    const sneaking = sneakingOf(opposition, first, rival);
    if (total === theirs.pool.total) tied.push(rival.id);
    else if (sneaking) {
      const { sneaker, watcher } = sneaking;
      if (sneakPast(play, sneaker, watcher, winner === sneaker)) unaware.push(rival.id);
    }
    return theirs;
  });
  play.record<OpposedRolled>({
    type: 'opposed-rolled',
    check,
    against,
    attempt: own,
    rivals: attempts,
    unaware,
  });
  if (tied.length > 0) {
    play.push<OpposedTieFrame>({
      type: 'opposed-tie',
      opposition: { ...opposition, rivals: tied },
      total,
    });
  }
}

export function rollOpposed(play: DungeonPlay, opposition: Opposition): void {
  const first = requests.roller(play, opposition.creature);
  if (opposition.rivals.includes(first.id)) refuse(`${first.name} cannot be on both sides.`);
  const rivals = opposition.rivals.map((id) => requests.roller(play, id));
  rollOff(play, opposition, first, rivals);
}

export const opposedTie: Procedure<OpposedTieFrame> = {
  questions(game, { opposition, total }) {
    const first = game.creatures[opposition.creature];
    const rivals = present(game, opposition.rivals);
    if (!first || rivals.length === 0) return [];
    const contest = `${checkName(opposition.check)} against ${checkName(opposition.against)}`;
    return [
      {
        creature: first.id,
        topic: 'opposed-tie',
        gmOnly: true,
        title: `A tie at ${figure(total)}`,
        text: `${first.name} is level with ${namesOf(rivals)} in ${contest}.`,
        options: [
          {
            id: 'again',
            label: 'Roll again',
            detail: 'Only those who tied',
            creature: null,
            art: 'rolling-dices',
          },
          {
            id: 'tie',
            label: 'Call it a tie',
            detail: 'Neither side wins',
            creature: null,
            art: 'scales',
          },
        ],
        fallback: 'tie',
      },
    ];
  },
  resume(play, { opposition }, reply) {
    const { creature, rivals } = opposition;
    const first = play.game.creatures[creature];
    if (!reply || !first) return;
    if (reply.option === 'again') rollOff(play, opposition, first, present(play.game, rivals));
    else play.record<TieCalled>({ type: 'opposed-tie-called', creature, rivals });
  },
};
