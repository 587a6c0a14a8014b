import { changedKeys, type CreatureId, isNeutral } from '@dodeca/protocol';
import { groupWith, isSplit } from '../../kernel/groups.ts';
import type { RuleSet } from '../../kernel/rule-set.ts';
import type { Creature, Game } from '../../kernel/state.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { type CreatureEvent, creatureEvents } from '../creatures/events.ts';
import { byName, numberedNames } from '../creatures/names.ts';
import { fightEvents } from '../fight/events.ts';
import { sceneEvents } from '../scenes/events.ts';
import { sceneOf } from '../scenes/scene.ts';
import { remember } from './memory.ts';
import { record } from './record.ts';
import { atHand, fogOf, partyOf, partySight } from './vision.ts';

/** Those who have not been met get their numbers now. */
export function sighted(game: Game, creatures: Creature[], quietly: boolean): CreatureEvent {
  const names = new Map<string, string[]>();
  const monsters = creatures.filter(({ person }) => !person);
  for (const base of new Set(monsters.flatMap(({ unmetAs }) => unmetAs ?? []))) {
    const count = monsters.filter(({ unmetAs }) => unmetAs === base).length;
    names.set(base, numberedNames(game, base, count));
  }
  return {
    type: 'sighted',
    quietly,
    creatures: creatures.map(({ id, name: from, unmetAs, person }) => {
      const name = person ? from : (names.get(unmetAs ?? '')?.shift() ?? from);
      return { id, name, ...(name !== from && { from }) };
    }),
  };
}

/** Those who may have come into sight or gone out of it. */
function inDoubt({ state: { game }, changes }: Transaction, since: Game): string[] {
  // Those in other scenes stay hidden, unless the party has just left them.
  if (game.scene !== since.scene || isSplit(game) || isSplit(since))
    return Object.keys(game.creatures);
  const [now, was] = [sceneOf(game), sceneOf(since)];
  if (
    game.creatures !== since.creatures ||
    changedKeys({ ...was }, { ...now }).some((key) => key !== 'tokens')
  )
    return Object.keys(now.tokens);
  const moved = changedKeys(was.tokens, now.tokens, changes).filter((id) => id in now.tokens);
  const eyesMoved =
    now.fog === 'sight' && partyOf(game).some(({ id }) => was.tokens[id] !== now.tokens[id]);
  return eyesMoved ? Object.keys(now.tokens) : moved;
}

function lookAround(tx: Transaction, since: Game): void {
  const { rules, game, known } = tx;
  const { fog, explored } = fogOf(sceneOf(game));
  const chunks = fog === 'sight' ? partySight(rules, game).discoveries(explored) : {};
  if (Object.keys(chunks).length > 0)
    record(tx, sceneEvents, { type: 'explored', scene: game.scene, chunks });

  const isAtHand = atHand(rules, game);
  const changing = inDoubt(tx, since)
    .map((id) => known.creatures[id])
    .filter(
      (each): each is Creature =>
        each !== undefined && each.hidden === (!each.concealed && isAtHand(each)),
    )
    .sort(byName);

  const lost = changing.filter(({ hidden }) => !hidden).map(({ id }) => id);
  if (lost.length > 0) record(tx, creatureEvents, { type: 'lost-from-sight', creatures: lost });
  for (const met of [true, false]) {
    const found = changing.filter(({ hidden, unmetAs }) => hidden && (unmetAs === null) === met);
    if (found.length === 0) continue;
    record(tx, creatureEvents, sighted(known, found, met));
    if (!tx.reversing) joinFight(tx, found);
  }
}

/**
 * Brings each group's explored ground, and who is hidden from it, in line with what it now sees.
 * `since` is the whole game when they last looked.
 */
export function look(tx: Transaction, since: Game): void {
  const { game } = tx.state;
  if (
    game.scenes === since.scenes &&
    game.creatures === since.creatures &&
    game.scene === since.scene &&
    game.apart === since.apart
  )
    return;
  const actor = tx.group;
  tx.eachGroup(() => {
    remember(tx, since, tx.group === actor);
    lookAround(tx, since);
  });
}

/** Those who come into sight of a fight are in it, unless they are another group's. */
export function joinFight(tx: Transaction, newcomers: { id: CreatureId }[]): void {
  const { fight } = tx.game;
  const creatures = (fight ? newcomers : [])
    .flatMap(({ id }) => tx.known.creatures[id] ?? [])
    .filter((each) => !fight?.combatants[each.id] && canFight(tx.rules, each))
    .filter((each) => (groupWith(tx.state.game, each) ?? tx.group) === tx.group)
    .map(({ id }) => id);
  if (creatures.length > 0)
    tx.emit(fightEvents, { type: 'fight-joined', creatures, quietly: true });
}

export const canFight = (rules: RuleSet, creature: Creature): boolean =>
  !isNeutral(creature) &&
  !creature.bystander &&
  !creature.benched &&
  rules.footing(creature.sheet) !== 'dead';
