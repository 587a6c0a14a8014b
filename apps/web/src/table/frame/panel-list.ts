import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';
import { chatIsOn } from '../spectators/chat-is-on.ts';

export type PanelName =
  'Log' | 'Sheet' | 'Chat' | 'Party' | 'Monsters' | 'Scenes' | 'Journal' | 'People';

/** The panels that this seat has, in the order of their tabs. */
export function panelsOf(top: Tabletop): PanelName[] {
  const own: PanelName[] = !top.seat
    ? chatIsOn(top)
      ? ['Chat']
      : []
    : !top.gm && top.own[0]
      ? ['Sheet']
      : [];
  return [
    'Log',
    ...own,
    'Party',
    ...(top.gm ? (['Monsters', 'Scenes'] as const) : []),
    'Journal',
    'People',
  ];
}
