// Searching the journal. What a reader finds depends on nothing but what they may read.
import type { Reader } from '@dodeca/engine';
import { type JournalHits, LIMITS } from '@dodeca/protocol';
import type { Reading } from '../journal/reading.ts';
import type { LiveTable } from '../tables/live-table.ts';
import { excerptOf } from './searchable.ts';
import { Shelf, type Shelving } from './shelf.ts';
import type { Entry } from './word-index.ts';
import { wordsIn } from './words.ts';

const shelves = new WeakMap<LiveTable, Map<string, Shelf>>();

/** By name. Readers who have the same words of the same pages share one, and an author's own comes first. */
function shelvingsFor({ seat, secrets }: Reader): [string, Shelving][] {
  const shown: Shelving = { standing: 'reader', holds: ({ shownTo }) => shownTo.length > 0 };
  if (!seat || !secrets) return [['shown', shown]];
  // A co-GM still has the pages that they wrote as a player.
  const own: Shelving = {
    standing: 'author',
    holds: (page) => !page.byGm && page.author === seat.id,
  };
  if (seat.role !== 'gm') return Object.entries({ [`by ${seat.id}`]: own, shown });
  const gm: Shelving = { standing: 'author', holds: ({ byGm }) => byGm };
  const players: Shelving = { standing: 'gm', holds: (page) => !page.byGm && shown.holds(page) };
  return Object.entries({ gm, [`by ${seat.id}`]: own, players });
}

function shelfAt(table: LiveTable, name: string, shelving: Shelving): Shelf {
  const all = shelves.get(table) ?? new Map<string, Shelf>();
  const shelf = all.get(name) ?? new Shelf(table.texts, shelving);
  shelves.set(table, all.set(name, shelf));
  return shelf;
}

interface Found {
  entry: Entry;
  score: number;
}

/** Of two titles with the words, the shorter is nearer to what was asked for. */
function isAhead(entry: Entry, score: number, other: Found): boolean {
  if (score !== other.score) return score > other.score;
  const { title, id } = other.entry;
  if (entry.title.length !== title.length) return entry.title.length < title.length;
  return entry.title === title ? entry.id < id : entry.title < title;
}

/** With no words it finds nothing, but has the index ready for the next search. */
export async function search(
  table: LiveTable,
  reading: Reading,
  query: string,
): Promise<JournalHits> {
  const wanted = [...new Set(wordsIn(query.normalize('NFC')).map(({ word }) => word))];
  const { pages } = reading.state.room;
  // A replay, or spectators who are behind, would else take the index back and forth.
  const time = pages === table.state.room.pages ? 'now' : 'past';
  const best: Found[] = [];
  for (const [name, shelving] of shelvingsFor(reading.reader)) {
    await shelfAt(table, `${name} ${time}`, shelving).use(pages, (index) =>
      index.find(wanted, (entry, score) => {
        const last = best[LIMITS.journalHits];
        if (last && !isAhead(entry, score, last)) return;
        if (!reading.standingTo(entry.id)) return;
        if (best.some((other) => other.entry.id === entry.id)) return;
        const place = best.findLastIndex((other) => !isAhead(entry, score, other)) + 1;
        best.splice(place, 0, { entry, score });
        best.splice(LIMITS.journalHits + 1);
      }),
    );
  }
  return {
    hits: best
      .slice(0, LIMITS.journalHits)
      .map(({ entry }) => ({ page: entry.id, ...excerptOf(entry, wanted) })),
    more: best.length > LIMITS.journalHits,
  };
}
