import { isFoe, type Side } from '@dodeca/protocol';
import { underBase } from './base.ts';

/** The build writes one file for each game-icons name that the source gives as `art`. */
export const artUrl = (art: string): string => underBase(`/art/${art}.svg`);

const STRANGERS: Partial<Record<Side, string>> = { allies: 'ally', neutral: 'neutral' };

/** The design token that holds a portrait's colour. */
export const faceToken = (color: number, side: Side = 'foes'): string =>
  `--seat-${color || (STRANGERS[side] ?? 'foe')}`;

/** Empty for heroes and foes, which need no telling from the rest. */
export const sideNote = ({ side, hired }: { side: Side; hired?: true }): string =>
  hired ? 'hireling' : (STRANGERS[side] ?? '');

/** The same where a foe, too, must be told from the rest in words. */
export const sideWord = (who: { side: Side; hired?: true }): string =>
  isFoe(who) ? 'foe' : sideNote(who);
