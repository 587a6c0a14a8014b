// Whom the start of a whisper names.
import { inWords, isMember, searchable } from '@dodeca/protocol';
import type { Seat, TableState } from '../../kernel/state.ts';
import { playerOf } from '../seats/control.ts';
import { GM_NAME } from '../seats/seat.ts';

interface Addressee {
  seat: Seat;
  /** As a question would put it: "Ben (who plays Nix)". */
  label: string;
}

/** One way to split a whisper into names and words. */
export interface Address {
  hearers: Addressee[];
  words: string;
}

/** More than anyone would choose from. It also bounds the work on a long list of shared names. */
const MOST_READINGS = 8;
const JOINT = /^ ?(?:[,;] ?(?:(?:and|&) )?|[&+] ?|and )/i;
/** "Ana, Ben is lying" may be said of Ben, and not to him. */
const SAID_OF_THEM =
  /^(?:(?:is|was|has|had|does|did|would|could|must)(?:n['’]?t)?|will|won['’]t|can['’]t|might|may|just|seems|looks|knows|thinks|wants|needs|lie[sd]|says|said|told|took|stole|killed)\b(?! (?:you|we|i|anyone)\b)/;

/** Someone who has left still answers to their name, so that it is not taken for the first word. */
function namesAt({ room, game }: TableState): (Addressee & { name: string })[] {
  const seats = Object.values(room.seats).filter(
    ({ status }) => status === 'seated' || status === 'removed',
  );
  return [
    ...seats.map((seat) => ({ seat, name: seat.name, label: seat.name })),
    ...seats.flatMap((seat) => (seat.isOwner ? { seat, name: GM_NAME, label: 'the GM' } : [])),
    ...Object.values(game.creatures).flatMap((creature) => {
      const { name } = creature;
      const seat = isMember(creature) && playerOf(room.seats, creature);
      return seat ? { seat, name, label: `${seat.name} (who plays ${name})` } : [];
    }),
  ];
}

/** Everyone whose name the text starts with. A name can have spaces, so several may fit. */
export function namedFirst(state: TableState, text: string): (Addressee & { rest: string })[] {
  const fitting = namesAt(state)
    .flatMap((each) =>
      ['', '@', '"', '“'].map((mark) => ({
        ...each,
        written: `${mark}${each.name.normalize()}${{ '"': '"', '“': '”' }[mark] ?? ''}`,
      })),
    )
    .filter(({ written }) => searchable(text.slice(0, written.length)) === searchable(written))
    .map(({ seat, label, written }) => ({ seat, label, rest: text.slice(written.length) }))
    .filter(({ rest }) => /^(?:[ ,:;&+]|$)/.test(rest));
  const present = fitting.filter(({ seat }) => seat.status === 'seated');
  const found = fitting.filter(
    (each) => present.includes(each) || !present.some(({ rest }) => rest === each.rest),
  );
  const shortestRest = Math.min(...found.map(({ rest }) => rest.length));
  const longest = found.filter(({ rest }) => rest.length === shortestRest);
  // Punctuation marks where a name ends. Of one person's names, the longest is meant.
  return /^(?:[,:;]|$)/.test(longest[0]?.rest ?? '')
    ? longest
    : found.filter(
        ({ seat, rest }) =>
          !found.some((other) => other.seat === seat && other.rest.length < rest.length),
      );
}

const keyOf = ({ hearers }: Address): string =>
  hearers
    .map(({ seat }) => seat.id)
    .sort()
    .join();

/** Every way to read who is addressed. There are several when that is in doubt. */
export function addressesIn(state: TableState, whisper: string): Address[] {
  const found = new Map<string, Address>();
  let tries = MOST_READINGS ** 3;

  function end(hearers: Addressee[], rest: string): void {
    const address = { hearers, words: rest.replace(/^ ?[,:;]? */, '') };
    if (found.size < MOST_READINGS && !found.has(keyOf(address)))
      found.set(keyOf(address), address);
  }

  /** `rest` is what follows the last of the hearers' names. */
  function goOn(hearers: Addressee[], rest: string): void {
    const joint = hearers.length === 0 ? '' : JOINT.exec(rest)?.[0];
    const next = joint === undefined ? [] : namedFirst(state, rest.slice(joint.length));
    if (next.length === 0 && hearers.length > 0) end(hearers, rest);
    for (const one of next) {
      if (tries-- <= 0) return;
      goOn(hearers.some(({ seat }) => seat === one.seat) ? hearers : [...hearers, one], one.rest);
      if (joint?.trim() === ',' && SAID_OF_THEM.test(one.rest.trimStart())) end(hearers, rest);
    }
  }

  goOn([], whisper.normalize());
  return [...found.values()];
}

export const hearersInWords = ({ hearers }: Address): string =>
  inWords(hearers.map(({ label }) => label));
