const known = new Map<string, string>();

/** A design token's value, such as that of `--gold`. A canvas cannot read `var()` itself. */
export function design(token: string): string {
  const value =
    known.get(token) ?? getComputedStyle(document.documentElement).getPropertyValue(token).trim();
  if (value) known.set(token, value);
  return value;
}

/** Takes a colour in six hexadecimal digits, and an opacity from 0 to 1. */
export function faint(color: string, opacity: number): string {
  const alpha = Math.round(opacity * 255).toString(16);
  return color + alpha.padStart(2, '0');
}

export const uiFont = (weight: 600 | 700, pixels: number): string =>
  `${weight} ${pixels}px ${design('--font-ui')}`;

/** What the dungeon is made of. Nothing outside the map uses these, so they have no tokens. */
export const MATERIAL = {
  stone: '#b9a27b',
  paleStone: '#e9dab8',
  pebble: '#bda57c',
  engraving: '#6b4a26',
  shadow: '#3a2008',
  gloom: '#401e08',
  wood: '#b5773a',
  darkWood: '#8a5628',
  iron: '#4a2c18',
  cloth: '#8c2a1e',
  ember: '#f0782a',
  flame: '#ffe9a3',
  glare: '#fff4d0',
  water: '#47a3ab',
  deepWater: '#235f70',
  glass: '#a9dbe6',
  foam: '#dff5ee',
};
