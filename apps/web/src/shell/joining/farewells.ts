import type { Farewell } from '@dodeca/protocol';

interface Parting {
  title: string;
  advice: string;
  /** Whether loading the page again could help. */
  reload?: true;
}

const WAY_BACK =
  'Open the player link and press That’s me. If you are the GM, open your recovery link.';

const PARTINGS: Record<Farewell['code'], Parting> = {
  'no-table': {
    title: 'There is no such table',
    advice: 'It has been deleted, or this is not the server that it is on.',
  },
  deleted: {
    title: 'This table has been deleted',
    advice: 'The GM has removed it from the server. Only an exported file can bring it back.',
  },
  'no-seat': {
    title: 'This seat no longer opens here',
    advice: WAY_BACK,
  },
  removed: {
    title: 'The GM has removed you',
    advice: 'If that was a mistake, ask the GM to restore your seat. Nothing of it is lost.',
    reload: true,
  },
  moved: {
    title: 'Your seat is on another device',
    advice: `Carry on there, or come back to this one. ${WAY_BACK}`,
  },
  'signed-out': { title: 'This device is signed out', advice: WAY_BACK },
  refused: {
    title: 'You were not let in',
    advice: 'Have a word with the GM, then open the player link to knock again.',
  },
  'link-renewed': {
    title: 'This link no longer works',
    advice: 'The GM may have renewed the links. Ask for the new spectator link.',
  },
  outdated: {
    title: 'Dodeca has been updated',
    advice: 'Reload the page to carry on where you were.',
    reload: true,
  },
  damaged: {
    title: 'This table cannot be opened',
    advice: 'The server could not read its saved game. Ask the host to look at the server’s log.',
    reload: true,
  },
  full: {
    title: 'There is no room for another connection',
    advice: 'Close other tabs of this table, or try again when fewer people are watching.',
    reload: true,
  },
  closed: {
    title: 'The connection was closed',
    advice: 'Reload the page to go back to the table.',
    reload: true,
  },
};

export function partingFor({ code }: Farewell, watching: boolean): Parting {
  // A seat was taken on this very server, so its table was here once.
  if (code === 'no-table' && !watching) return PARTINGS.deleted;
  if (code === 'no-seat' && watching) return PARTINGS['link-renewed'];
  return PARTINGS[code];
}
