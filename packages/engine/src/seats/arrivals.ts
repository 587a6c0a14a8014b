// What people do before they have a seat to send commands from. The server has checked their links.
import { LIMITS, type Links, type Refused, type SeatId } from '@dodeca/protocol';
import { refuse } from '../refusal.ts';
import type { RuleSet } from '../rule-set.ts';
import { firstScene } from '../scenes/first-scene.ts';
import type { Seat, TableState } from '../state.ts';
import { transact } from '../transact.ts';
import { type Chance, type Decision, Transaction } from '../transaction.ts';

/** The state before the first event. */
export const EMPTY_TABLE: TableState = {
  room: {
    name: '',
    rules: '',
    links: { player: '', spectator: '', recovery: '' },
    mustKnock: false,
    reactionSeconds: 0,
    backstage: null,
    seats: {},
    notes: {},
    handouts: {},
    savedRolls: {},
    realDice: { allowed: false, seats: {} },
    tracks: {},
    playing: {},
    gallery: { chat: 'own', delay: 0 },
    opened: false,
  },
  game: {
    world: null,
    creatures: {},
    scenes: {},
    scene: '',
    mapShown: true,
    fight: null,
    procedures: {},
  },
  pace: { step: 'first', autoPlay: false, dueAt: null, prompts: {}, awaited: {} },
  history: { done: [], undone: [] },
};

type Newcomer = Pick<Seat, 'name' | 'keyHash'>;

function seat(tx: Transaction, newcomer: Newcomer, place: Pick<Seat, 'role' | 'status'>): void {
  tx.emit({
    type: 'seat-taken',
    seat: { id: tx.chance.id(), ...newcomer, ...place, handover: null },
  });
}

const newLinks = (chance: Chance): Links => ({
  player: chance.secret(),
  spectator: chance.secret(),
  recovery: chance.secret(),
});

export function openTable(rules: RuleSet, name: string, keyHash: string, chance: Chance): Decision {
  const tx = new Transaction(rules, EMPTY_TABLE, null, chance);
  tx.emit({ type: 'table-opened', name, rules: rules.id, links: newLinks(chance) });
  seat(tx, { name: 'GM', keyHash }, { role: 'gm', status: 'seated' });
  tx.emitUnrecorded({ type: 'world-made', world: rules.newWorld });
  for (const event of firstScene(chance.id())) tx.emitUnrecorded(event);
  return tx.finish();
}

export function takeSeat(
  rules: RuleSet,
  state: TableState,
  newcomer: Newcomer,
  chance: Chance,
): Decision | Refused {
  const tx = new Transaction(rules, state, null, chance);
  return transact(tx, () => {
    const others = Object.values(state.room.seats).filter(({ status }) => status !== 'removed');
    if (others.length >= LIMITS.seats) refuse(`A table has room for ${LIMITS.seats} people.`);
    if (others.some(({ name }) => name.toLowerCase() === newcomer.name.toLowerCase())) {
      refuse(
        `Someone here is already called ${newcomer.name}. Pick another name, or if that is you, ask the GM to hand your seat to this device.`,
      );
    }
    seat(tx, newcomer, { role: 'player', status: state.room.mustKnock ? 'knocking' : 'seated' });
  });
}

/** Gives a seat a new key, which shuts out the device that held the old one. */
export function claimSeat(
  rules: RuleSet,
  state: TableState,
  claim: { seat: SeatId; keyHash: string },
  chance: Chance,
): Decision {
  const tx = new Transaction(rules, state, null, chance);
  tx.emit({ type: 'seat-claimed', ...claim });
  return tx.finish();
}

/** For a copy or an import: no key or link of the table that it came from opens it. */
export function changeLocks(
  rules: RuleSet,
  state: TableState,
  { name, keyHash }: Newcomer,
  chance: Chance,
): Decision {
  const tx = new Transaction(rules, state, null, chance);
  tx.emit({ type: 'locks-changed', links: newLinks(chance), keyHash });
  if (name !== state.room.name) tx.emit({ type: 'table-renamed', name });
  return tx.finish();
}
