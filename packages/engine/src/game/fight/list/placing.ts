import type { CreatureId } from '@dodeca/protocol';
import type { Fight } from '../../../kernel/fight.ts';
import { refuse } from '../../../kernel/refusal.ts';
import type { Transaction } from '../../../kernel/transaction.ts';
import { idsOf } from '../../creatures/commands.ts';
import { fightEvents } from '../events.ts';
import { listEvents, type Places } from './events.ts';
import { actingNow, holdsAny, knownIn, type Row, rowsOf, turnsDue } from './rows.ts';

export function listWith(tx: Transaction, creatures: CreatureId[]): Fight {
  if (tx.rules.turns.by !== 'list') refuse('Turns go by plans at this table, and not by a list.');
  const fight = tx.game.fight ?? refuse('There is no fight going on.', 'stale');
  const absent = creatures.map((id) => tx.creature(id)).find(({ id }) => !fight.combatants[id]);
  return absent ? refuse(`${absent.name} is not in the fight.`) : fight;
}

/** Whoever lands above the turn in hand waits for the next round, and whoever lands below it is still to come. */
function setPlaces(tx: Transaction, moved: CreatureId[], places: Places, restoring = true): void {
  const { round, actedIn, cursor } = listWith(tx, moved);
  tx.emit(listEvents, { type: 'places-set', places });
  const [rows, acting] = [rowsOf(tx.game), actingNow(tx.game)];
  const shown = idsOf(rows.flatMap(knownIn)).filter((id) => cursor.open.row?.includes(id));
  const now = rows.findLastIndex((row) => holdsAny(row, shown));
  if (now < 0) return;
  const above = idsOf(rows.slice(0, now + 1).flatMap(({ creatures }) => creatures));
  const waiting = moved.filter((id) => !acting.includes(id));
  const missed = waiting.filter((id) => above.includes(id) && actedIn[id] !== round);
  const restored = waiting.filter((id) => !above.includes(id) && id in actedIn);
  if (missed.length > 0) tx.emit(fightEvents, { type: 'round-missed', creatures: missed });
  if (restoring && restored.length > 0)
    tx.emit(listEvents, { type: 'turn-restored', creatures: restored });
}

/** In a round's last turn a new number is for the next round, as in games that roll for each. */
export function setInitiative(
  tx: Transaction,
  creatures: CreatureId[],
  initiative: number | null,
): void {
  const place = { initiative, rank: initiative, precedence: null };
  const fight = listWith(tx, creatures);
  // A hidden first turn does not count as a beginning, or the refusal would tell of it.
  const hasBegun = fight.round > 1 || fight.cursor.open.row !== undefined;
  const isPlaced = creatures.some(
    (id) => (fight.combatants[id]?.place?.initiative ?? null) !== null,
  );
  if (hasBegun && isPlaced && tx.sender?.role === 'player')
    refuse('The turns have begun, so only the GM can change an initiative.', 'forbidden');
  const [due] = turnsDue(tx.rules, fight, rowsOf(tx.game, 'party'));
  const places = Object.fromEntries(creatures.map((id) => [id, place]));
  setPlaces(tx, creatures, places, due?.round === fight.round);
}

const isOpen = (row: Row): boolean => knownIn(row).length > 0;

/** Null is among those with no initiative. */
function rankBetween(above: Row | undefined, below: Row | undefined): number | null {
  const [high, low] = [above?.rank, below?.rank ?? null];
  if (high === undefined) return low === null ? null : low + 1;
  if (high === null) return null;
  return low === null ? high - 1 : (high + low) / 2;
}

/** Their rows go before that creature's, or with null to the end. They keep their numbers. */
export function moveInList(tx: Transaction, moved: CreatureId[], before: CreatureId | null): void {
  listWith(tx, before === null ? moved : [...moved, before]);
  const all = rowsOf(tx.game);
  const [going, rest] = [
    all.filter((row) => holdsAny(row, moved)),
    all.filter((row) => !holdsAny(row, moved)),
  ];
  const at = before === null ? rest.length : rest.findIndex((row) => holdsAny(row, [before]));
  if (at < 0) refuse('A row cannot go before itself.');
  // A hidden neighbour has no say in an open row's rank, which decides where later rolls land.
  const counts = (row: Row): boolean => isOpen(row) || !going.some(isOpen);
  const [above, below] = [rest.slice(0, at), rest.slice(at)];
  const rank = rankBetween(above.findLast(counts), below.find(counts));
  const height = (row: Pick<Row, 'rank'>): number => row.rank ?? -Infinity;
  const equals = [
    ...above.filter((row) => height(row) <= height({ rank })),
    ...going,
    ...below.filter((row) => height(row) >= height({ rank })),
  ];
  const places = equals.flatMap(({ creatures, initiative }, precedence) =>
    creatures.map(({ id }) => [id, { initiative, rank, precedence }] as const),
  );
  setPlaces(tx, idsOf(going.flatMap(({ creatures }) => creatures)), Object.fromEntries(places));
}
