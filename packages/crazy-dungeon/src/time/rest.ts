import type { Sheet } from '../creatures/sheet.ts';
import type { Options } from '../settings/options.ts';

export const hpAfterRest = (
  { hp, maxHp }: Pick<Sheet, 'hp' | 'maxHp'>,
  options: Options,
): number => (options.restRestoresHp ? maxHp : hp);
