import type { Tabletop } from '../session/tabletop.svelte.ts';

export const chatIsOn = ({ session }: Tabletop): boolean =>
  (session.seen.gallery?.chat ?? 'off') !== 'off';
