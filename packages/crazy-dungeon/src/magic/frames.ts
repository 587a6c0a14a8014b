import type { Contest } from './happenings.ts';

export interface MagicFrame {
  type: 'magic-contest';
  contest: Contest;
}
