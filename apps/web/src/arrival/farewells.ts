import type { Farewell } from '@dodeca/protocol';

interface Parting {
  title: string;
  advice: string;
  /** Whether loading the page again could help. */
  reload?: true;
}

const PARTINGS: Record<Farewell['code'], Parting> = {
  'no-table': {
    title: 'There is no such table',
    advice: 'It is not on this server. Check the link, or ask your GM to send it again.',
  },
  deleted: {
    title: 'This table has been deleted',
    advice: 'The GM has removed it from the server. Only an exported file can bring it back.',
  },
  'no-seat': {
    title: 'This seat no longer opens here',
    advice:
      'Ask the GM to hand your seat to this device, or for the player link. If you are the GM, open your recovery link.',
  },
  removed: {
    title: 'The GM has removed you',
    advice: 'If that was a mistake, ask the GM for the player link and join again.',
  },
  moved: {
    title: 'Your seat is on another device',
    advice:
      'Carry on there, or ask the GM to hand it back to this one. If you are the GM, open your recovery link.',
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

const NOT_LET_IN: Parting = {
  title: 'The GM said not now',
  advice: 'Have a word with them, then open the player link to knock again.',
};

export function partingFor({ code }: Farewell, was: 'knocking' | 'watching' | 'seated'): Parting {
  if (code === 'removed' && was === 'knocking') return NOT_LET_IN;
  if (code === 'no-seat' && was === 'watching') return PARTINGS['link-renewed'];
  return PARTINGS[code];
}
