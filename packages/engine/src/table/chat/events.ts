import {
  type Card,
  type CreatureId,
  inWords,
  type Line,
  type Portrait,
  type SavedRoll,
  type SeatId,
  type Speech,
  strong,
  type Telling,
} from '@dodeca/protocol';
import { type Circle, playerChannels } from '../../kernel/channels.ts';
import type { EventTable } from '../../kernel/events.ts';
import type { Lens } from '../../kernel/rule-set.ts';
import type { FreeRoll } from './rolls.ts';

export interface Said {
  type: 'said';
  seat: SeatId;
  name: string;
  byGm: boolean;
  as: CreatureId | null;
  manner: Speech['manner'];
  parts: Speech['parts'];
  roll: FreeRoll | null;
  /** Null when everyone hears. `names` leaves the speaker out. */
  whisper: (Circle & { names: string[] }) | null;
  blind: boolean;
  /** The party is split, and this is no table talk. */
  staysInGroup?: true;
}

export type ChatEvent = Said | { type: 'rolls-saved'; seat: SeatId; rolls: SavedRoll[] };

function hearers({ whisper, blind }: Said): string | null {
  if (blind) return 'blind, for the GM';
  return whisper && (whisper.names.length > 0 ? `to ${inWords(whisper.names)}` : 'in secret');
}

function rollCard(rolled: FreeRoll, who: Portrait, note: string): Card {
  const { formula, comment, reading, dice, unlisted, total, real } = rolled;
  return {
    title: comment || formula,
    verdict: { word: note || 'Rolled', tone: 'plain' },
    rolls: [{ who, basis: reading, dice, modifiers: [], total, won: true, ...(real && { real }) }],
    ruling: null,
    damage: null,
    outcome: unlisted > 0 ? [`And ${unlisted} more dice, which the total counts`] : [],
  };
}

function wordsOf({ manner, parts, roll, blind }: Said, lens: Lens): Line {
  if (!roll) {
    const words = parts.map((part) => (typeof part === 'string' ? part : strong(part.total)));
    return [manner === 'does' ? ' ' : ': ', ...words];
  }
  const rolls = ` rolls ${roll.formula}${roll.comment && ` for ${roll.comment}`}`;
  return blind && !lens.gm ? [rolls] : [`${rolls}: `, strong(roll.total)];
}

function tellSaid(said: Said, lens: Lens): Telling {
  const { seat, as, byGm, manner, parts, roll, blind } = said;
  const who = as === null ? null : lens.who(as);
  const name = as === null ? said.name : (who?.name ?? 'Something unseen');
  const note = [as !== null && !byGm && said.name, hearers(said)].filter(Boolean).join(', ');
  const roller = who ?? { name, art: 'rolling-dices', side: 'party', color: 6 };
  return {
    line: [strong(name), ...(note ? [` (${note})`] : []), ...wordsOf(said, lens)],
    speech: { seat, name, who, note, manner, private: said.whisper !== null, parts },
    ...(roll && (!blind || lens.gm) && { card: rollCard(roll, roller, note) }),
  };
}

export const chatEvents: EventTable<ChatEvent> = {
  said: {
    toAll: ({ staysInGroup }) => !staysInGroup,
    tell: (said, lens) =>
      !said.whisper || (lens.gm && said.whisper.gm) ? tellSaid(said, lens) : null,
    confide: (said, lens) =>
      said.whisper && { channels: playerChannels(said.whisper), telling: tellSaid(said, lens) },
  },
  'rolls-saved': { evolve: ({ room }, { seat, rolls }) => (room.savedRolls[seat] = rolls) },
};
