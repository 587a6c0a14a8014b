import type { GroupId } from '@dodeca/protocol';
import { gameOf, knownTo } from '../../kernel/focus.ts';
import { groupIds, groupIn, groupWith, isHero, isMember } from '../../kernel/groups.ts';
import { kindName } from '../../kernel/knowledge.ts';
import { projectRecord } from '../../kernel/records.ts';
import type { Game, Remembrance } from '../../kernel/state.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { idsOf } from '../creatures/commands.ts';
import { byName, numberedNames } from '../creatures/names.ts';
import { whereGroupIs } from '../creatures/placing.ts';
import { newStep, stopPlaying } from '../fight/auto-play.ts';
import { fightEvents } from '../fight/events.ts';
import { listEvents } from '../fight/list/events.ts';
import { isPlanning } from '../fight/order.ts';
import { canFight, look } from '../fog/look.ts';
import { wouldShow } from '../fog/remembered.ts';
import { partyOf } from '../fog/vision.ts';
import { sceneEvents } from '../scenes/events.ts';
import { travel } from '../scenes/travel.ts';
import { groupEvents } from './events.ts';

/** The group in hand takes the host's names for creatures, and new numbers where one name would mean two. */
function renumber(tx: Transaction, host: Game): void {
  const met = Object.values(tx.known.creatures).filter(({ unmetAs }) => unmetAs === null);
  const taken = new Set(
    Object.values(host.creatures).flatMap((each) => (each.unmetAs === null ? each.name : [])),
  );
  const all = { ...host.creatures };
  const strangers = met.filter(({ id }) => host.creatures[id]?.unmetAs !== null).sort(byName);
  for (const each of strangers) all[each.id] = each;
  for (const each of strangers.filter(({ name, person }) => !person && taken.has(name))) {
    const [name = ''] = numberedNames({ ...host, creatures: all }, kindName(each), 1);
    all[each.id] = { ...each, name };
  }
  const creatures = met.sort(byName).flatMap(({ id, name: from }) => {
    const name = all[id]?.name ?? from;
    return name === from ? [] : { id, from, name };
  });
  if (creatures.length > 0) tx.emit(groupEvents, { type: 'renumbered', creatures });
}

/** What one of them remembers and the other knows no better. */
const unchallenged = (own: Game, other: Game): Record<string, Remembrance> =>
  projectRecord(own.remembered, (each, key) => {
    const scene = other.scenes[each.scene];
    return scene && (key in other.remembered || !wouldShow(scene, each)) ? each : null;
  });

/** Those of `arriving`, with whom they see or fight, enter the fight of `held`. Plans are kept. */
function enterFight(tx: Transaction, held: Game, arriving: Game): void {
  const { fight } = held;
  if (!fight) return;
  const theirs = arriving.fight;
  const creatures = Object.values(arriving.creatures)
    .filter((each) => !fight.combatants[each.id])
    .filter((each) => isMember(each) || (groupWith(tx.state.game, each) ?? tx.group) === tx.group)
    .filter((each) => {
      const isNews = isMember(each) || (!each.hidden && held.creatures[each.id]?.hidden !== false);
      return theirs ? each.id in theirs.combatants : isNews && canFight(tx.rules, each);
    })
    .sort(byName)
    .map(({ id }) => id);
  tx.emit(fightEvents, { type: 'fight-joined', creatures, quietly: false });
  if (!theirs) return;

  const acted = creatures.filter((id) => theirs.actedIn[id] === theirs.round);
  const places = projectRecord(theirs.combatants, ({ place }, id) =>
    place && creatures.includes(id) ? { ...place, precedence: null } : null,
  );
  if (Object.keys(places).length > 0) tx.emit(listEvents, { type: 'places-set', places });
  for (const creature of creatures) {
    const plan = theirs.combatants[creature]?.plan;
    if (plan && !acted.includes(creature))
      tx.emit(fightEvents, { type: 'planned', creature, plan });
  }
  if (!isPlanning(fight)) tx.emit(fightEvents, { type: 'round-missed', creatures: acted });
}

/**
 * The group in hand joins another, and comes to its scene if it must. Of two fights, the one that
 * has gone on longer takes the other in. It turns to the group that they now are.
 */
export function join(tx: Transaction, other: GroupId): GroupId {
  const { rules, group: mover } = tx;
  const theirs = gameOf(rules, tx.state.game, other);
  const start = tx.state.game;
  if (theirs.scene !== tx.game.scene) {
    travel(tx, theirs.scene, whereGroupIs(theirs));
    look(tx, start);
  }

  const { game } = tx.state;
  const [host = mover, guest = other] = groupIds(game).filter((id) => id === mover || id === other);
  const roundOf = (id: GroupId): number => groupIn(game, id).fight?.round ?? 0;
  const [holder, arrival] = roundOf(mover) > roundOf(other) ? [mover, other] : [other, mover];
  const [held, arriving] = [gameOf(rules, game, holder), gameOf(rules, game, arrival)];
  const heroes = [mover, other].map((id) => idsOf(partyOf(gameOf(rules, game, id)).filter(isHero)));

  tx.turnTo(guest);
  renumber(tx, knownTo(rules, game, host));
  tx.turnTo(host);
  const { remembered } = tx.game;
  tx.emit(groupEvents, { type: 'group-joined', group: guest, withFight: holder === guest, heroes });
  const changes = {
    ...Object.fromEntries(Object.keys(remembered).map((key) => [key, null])),
    ...unchallenged(arriving, held),
    ...unchallenged(held, arriving),
  };
  if (Object.keys(changes).length > 0) tx.emit(sceneEvents, { type: 'remembered', changes });
  enterFight(tx, held, arriving);
  newStep(tx);
  stopPlaying(tx);
  return host;
}
