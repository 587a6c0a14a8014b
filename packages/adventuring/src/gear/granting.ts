// The GM's hand in a pack or a pile. No limit of load holds it back.
import { refuse } from '@dodeca/engine';
import { pileIn, writePile } from '../trade/looting.ts';
import { kindIn } from '../trade/own-items.ts';
import type { GearCommand, Place } from './commands.ts';
import { Hands } from './hands.ts';
import { labelOf, nameOf } from './labels.ts';
import { type Lot, stackId } from './lot.ts';
import { lotsOf, withLots } from './pack.ts';
import type { GearPlay } from './play.ts';
import { inStack, piecesIn, takeFrom } from './stacks.ts';

type Command<Type> = Extract<GearCommand, { type: Type }>;

interface Store {
  lots: Lot[];
  keep(lots: Lot[]): void;
  /** Says that a count has changed. `what` is the difference, such as "10 arrows". */
  tell(what: string, from: number, to: number): void;
}

function storeAt(play: GearPlay, place: Place): Store {
  if ('pile' in place) {
    const pile = pileIn(play, place.pile);
    return {
      lots: pile.lots,
      keep: (lots) => writePile(play, place.pile, { ...pile, lots }),
      tell: (what, from, to) => play.label(`${what} ${to > from ? 'into' : 'out of'} ${pile.name}`),
    };
  }
  const hands = new Hands(play, place.creature);
  const { bearer } = hands.holder;
  return {
    lots: lotsOf(bearer),
    keep: (lots) => hands.keep(withLots(bearer, lots)),
    tell: (what, from, to) => hands.tell(what, { did: 'be-granted', from, to }),
  };
}

function recount(play: GearPlay, store: Store, like: Lot, to: number): void {
  const stack = stackId(like);
  const from = piecesIn(inStack(store.lots, stack));
  if (from === to) return;
  const more = { ...like, note: undefined, count: to - from };
  store.keep(to > from ? [...store.lots, more] : takeFrom(store.lots, stack, from - to).rest);
  store.tell(labelOf(play.kit, like, Math.abs(to - from)), from, to);
}

export function putItem(play: GearPlay, { place, item, count }: Command<'put-item'>): void {
  const store = storeAt(play, place);
  const lot = { item: kindIn(play, item), count };
  recount(play, store, lot, piecesIn(inStack(store.lots, stackId(lot))) + count);
}

export function setStack(play: GearPlay, { place, stack, count }: Command<'set-stack'>): void {
  const store = storeAt(play, place);
  // The last arrow may be shot while the GM is typing a new count.
  const listed = stack in play.kit.items ? { item: stack, count } : null;
  const like = inStack(store.lots, stack)[0] ?? listed;
  recount(play, store, like ?? refuse('That is no longer there.'), count);
}

export function noteItem(play: GearPlay, command: Command<'note-item'>): void {
  const { place, stack, was, note } = command;
  const store = storeAt(play, place);
  const noted =
    inStack(store.lots, stack).find((lot) => (lot.note ?? null) === was) ??
    refuse('That is no longer there.');
  store.keep(store.lots.map((lot) => (lot === noted ? { ...lot, note: note ?? undefined } : lot)));
  play.label(`Note on ${nameOf(play.kit, noted)}`);
}
