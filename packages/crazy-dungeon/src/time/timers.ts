import { listed } from '@dodeca/adventuring/public';
import type { Sheet } from '../creatures/sheet.ts';
import { lookOf } from '../effects/view.ts';
import { particularsOf } from '../gear/particulars.ts';
import { lightsAmong } from '../gear/stack-view.ts';

/** Something on a creature that the clock will end. */
export interface Timer {
  id: string;
  name: string;
  art: string;
  until: number;
}

export const timersOf = (sheet: Sheet): Timer[] => [
  ...listed(sheet.effects).flatMap(([id, effect]) =>
    effect.until === null ? [] : { id, ...lookOf(effect), until: effect.until },
  ),
  ...lightsAmong(sheet.kind === 'hero' ? particularsOf(sheet) : []),
];
