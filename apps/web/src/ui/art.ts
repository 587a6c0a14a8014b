import { underBase } from './base.ts';

/** The build writes one file for each game-icons name that the source gives as `art`. */
export const artUrl = (art: string): string => underBase(`/art/${art}.svg`);

/** The design token that holds a portrait's colour. */
export const faceToken = (color: number): string => (color ? `--seat-${color}` : '--seat-foe');
