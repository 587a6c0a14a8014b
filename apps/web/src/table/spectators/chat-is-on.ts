import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';

export const chatIsOn = ({ session }: Tabletop): boolean =>
  (session.seen.gallery?.chat ?? 'off') !== 'off';
