import {
  chanceToBeat,
  checkName,
  checkPool,
  type Aptitudes,
  type Check,
  type Pool,
} from '@dodeca/crazy-dungeon/public';
import type { CreatureView, Modifier } from '@dodeca/protocol';
import { Rolling } from '../../adventuring/requests/rolling.svelte.ts';
import { sheetOf } from '../dungeon.ts';

export class Checking extends Rolling {
  odds(aptitudes: Aptitudes, check: Check): string | null {
    return this.tn === null ? null : chanceToBeat(checkPool(aptitudes, check), this.tn);
  }

  roll(check: Check): void {
    this.send(checkName(check), { type: 'roll-check', check });
  }
}

export function poolOf(creature: CreatureView, check: Check, extra?: Modifier): Pool | null {
  const sheet = sheetOf(creature);
  return sheet && checkPool(sheet.aptitudes, check, extra);
}
