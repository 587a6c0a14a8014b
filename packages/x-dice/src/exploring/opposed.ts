import { type Creature, refuse } from '@dodeca/engine';
import { type CreatureId, isMember } from '@dodeca/protocol';
import type { Sheet } from '../creatures/sheet.ts';
import { inflict } from '../effects/feature.ts';
import { useUp } from '../effects/modifiers.ts';
import type { XDicePlay } from '../play.ts';
import { rollPool } from '../rolls/pool-roll.ts';
import { ROUND } from '../time/clock.ts';
import { type Aptitudes, aptitudesOf, isStealth } from './check.ts';
import { beFound, goUnnoticed } from './hiding.ts';
import type { OpposedRolled, SideRoll } from './opposed-card.ts';
import { checkSkill, requests } from './request.ts';
import { bestWatcher, type Champion, type Sneaking, worstSneaker } from './sides.ts';

type Member = Creature<Sheet> & { aptitudes: Aptitudes };

function rollSide(
  play: XDicePlay,
  side: Member[],
  champion: Champion<Member> | undefined,
): SideRoll {
  const { member, pool } = champion ?? refuse('Each side needs someone on it.');
  useUp(play, member, 'check');
  const roll = rollPool(pool.dice, pool.modifiers, play.diceOf(member.id, 'check'));
  return { members: side.map(({ id }) => id), by: member.id, basis: pool.basis, roll };
}

export function rollOpposed(
  play: XDicePlay,
  sneaking: Sneaking & Record<'sneakers' | 'watchers', CreatureId[]>,
): void {
  const { skill } = sneaking;
  const { world } = play.game;
  // Among equals, one whom the party sees rolls for its side.
  const membersOf = (ids: CreatureId[]): Member[] =>
    ids
      .map((id) => requests.roller(play, id))
      .map((each) => ({ ...each, aptitudes: aptitudesOf(each.sheet, world) }))
      .sort((a, b) => Number(a.hidden) - Number(b.hidden));
  const [ours, theirs] = [membersOf(sneaking.sneakers), membersOf(sneaking.watchers)];
  const both = ours.find(({ id }) => sneaking.watchers.includes(id));
  if (both) refuse(`${both.name} cannot be on both sides.`);
  for (const { id } of ours) checkSkill(play, id, { skill });

  const sneakers = rollSide(play, ours, worstSneaker(ours, sneaking));
  const watchers = rollSide(play, theirs, bestWatcher(theirs, sneaking));
  const unseen = sneakers.roll.total > watchers.roll.total;
  const sprung = unseen && skill === 'surprise';
  // An ambush is fought in the open: nobody waits for the orders of a monster that is hidden.
  if (sprung) play.reveal(ours.flatMap((each) => (isMember(each) ? [] : each.id)));
  play.record<OpposedRolled>({ type: 'opposed-rolled', skill, sneakers, watchers });
  if (!isStealth(skill)) return;

  // The first round of a fight does not move the clock, so the free round may also be that one.
  const until = world.clock + ROUND;
  for (const sneaker of ours) {
    if (sprung) inflict(play, sneaker.id, 'unnoticed', { until });
    else if (unseen) goUnnoticed(play, sneaker.id);
    else beFound(play, sneaker);
  }
  for (const { id } of sprung ? theirs : []) inflict(play, id, 'surprised', { until });
}
