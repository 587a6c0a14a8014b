import { searchable, type SeatId, type Speech } from '@dodeca/protocol';
import { refuse } from '../refusal.ts';
import { playerOf } from '../seats/control.ts';
import type { Seat, TableState } from '../state.ts';

/** What a line of chat asks for. */
export interface Utterance {
  manner: Speech['manner'];
  text: string;
  /** Null for everyone. */
  to: SeatId[] | null;
  blind: boolean;
}

const KNOWN = '/r, /gmroll, /blindroll, /w and /me';

const seated = ({ room }: TableState): Seat[] =>
  Object.values(room.seats).filter(({ status }) => status === 'seated');

export const gmSeatId = (state: TableState): SeatId =>
  seated(state).find(({ role }) => role === 'gm')?.id ?? '';

/** A name can have spaces, so the longest that fits is taken. A hero's name reaches its player. */
function addressee(state: TableState, text: string): { seat: SeatId; rest: string } {
  const people = seated(state);
  const heroes = Object.values(state.game.creatures).flatMap((creature) => {
    const player = creature.side === 'party' && playerOf(state.room.seats, creature);
    return player ? { id: player.id, name: creature.name } : [];
  });
  const [found] = [...people, ...heroes]
    .flatMap(({ id, name }) => [name, `"${name}"`, `“${name}”`].map((written) => ({ id, written })))
    .filter(({ written }) => searchable(text.slice(0, written.length)) === searchable(written))
    .filter(({ written }) => /^[,:]?( |$)/.test(text.slice(written.length)))
    .sort((a, b) => b.written.length - a.written.length);
  if (!found) {
    refuse(
      `Nobody here has that name. Whisper to one of: ${people.map(({ name }) => name).join(', ')}.`,
    );
  }
  return { seat: found.id, rest: text.slice(found.written.length).replace(/^[,:]? */, '') };
}

/** A mistyped command is refused, so that a whisper is never said aloud by accident. */
export function readSlash(state: TableState, text: string, to: SeatId[] | null): Utterance {
  const [, word, rest = ''] = /^\/(\p{L}*) ?(.*)$/u.exec(text) ?? [];
  const plain = { text: rest, to, blind: false };
  const needs = (what: string): void => {
    if (!rest) refuse(`/${word} needs ${what} after it.`);
  };
  switch (word?.toLowerCase()) {
    case undefined:
      return { ...plain, manner: 'says', text };
    case 'r':
    case 'roll':
      needs('a formula, such as 2d6+1,');
      return { ...plain, manner: 'rolls' };
    case 'gr':
    case 'gmr':
    case 'gmroll':
      needs('a formula');
      return { ...plain, manner: 'rolls', to: [gmSeatId(state)] };
    case 'br':
    case 'broll':
    case 'blindroll':
      needs('a formula');
      return { ...plain, manner: 'rolls', blind: true };
    case 'me':
    case 'em':
    case 'emote':
      needs('what you do');
      return { ...plain, manner: 'does' };
    case 'w':
    case 'whisper': {
      needs('a name and your words');
      const whisper = addressee(state, rest);
      if (!whisper.rest) refuse('Put your words after the name.');
      return readSlash(state, whisper.rest, [whisper.seat]);
    }
    default:
      return refuse(`There is no command /${word}. There are ${KNOWN}.`);
  }
}
