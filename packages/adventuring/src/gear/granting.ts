// The GM's hand in a pack or a pile. No limit of load holds it back.
import { refuse } from '@dodeca/engine';
import { pileIn, writePile } from '../trade/looting.ts';
import { identifyAll, kindIn } from '../trade/own-items.ts';
import type { GearCommand, Place } from './commands.ts';
import type { GearEvent } from './events.ts';
import { Hands } from './hands.ts';
import { labelOf, nameOf } from './labels.ts';
import { type Lot, stackId } from './lot.ts';
import { tidied } from './own-item.ts';
import { isOwn, lotsOf, withLots } from './pack.ts';
import type { GearPlay } from './play.ts';
import { inStack, piecesIn, takeFrom, withPiece } from './stacks.ts';

type Command<Type> = Extract<GearCommand, { type: Type }>;

interface Store {
  lots: Lot[];
  /** Whether the party can see into it. */
  shown: boolean;
  keep(lots: Lot[]): void;
  /** Says that a count has changed. `what` is the difference, such as "10 arrows". */
  tell(what: string, from: number, to: number): void;
}

function storeAt(play: GearPlay, place: Place): Store {
  if ('pile' in place) {
    const pile = pileIn(play, place.pile);
    return {
      lots: pile.lots,
      shown: pile.shown,
      keep: (lots) => writePile(play, place.pile, { ...pile, lots }),
      tell: (what, from, to) => play.label(`${what} ${to > from ? 'into' : 'out of'} ${pile.name}`),
    };
  }
  const hands = new Hands(play, place.creature);
  const { bearer } = hands.holder;
  return {
    lots: lotsOf(bearer),
    shown: !play.creature(place.creature).hidden,
    keep: (lots) => hands.keep(withLots(bearer, lots)),
    tell: (what, from, to) => hands.tell(what, { did: 'be-granted', from, to }),
  };
}

function recount(play: GearPlay, store: Store, like: Lot, to: number): void {
  const stack = stackId(like);
  const from = piecesIn(inStack(store.lots, stack));
  if (from === to) return;
  const more = { ...like, note: undefined, curse: undefined, count: to - from };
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

export function identifyItem(play: GearPlay, command: Command<'identify-item'>): void {
  const store = storeAt(play, command.place);
  const lot =
    inStack(store.lots, command.stack).filter(isOwn).at(-1) ?? refuse('That is no longer there.');
  const { id, name, face } = lot.item;
  if (!face) refuse(`${name} is identified already.`);
  if (command.all) {
    identifyAll(play, id);
    return;
  }
  store.keep(withPiece(store.lots, lot, { item: tidied({ ...lot.item, face: undefined }) }));
  if (store.shown) play.record<GearEvent>({ type: 'item-identified', was: face.name, name });
  else play.label(`Identify ${name}`);
}
