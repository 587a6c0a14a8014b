import type { Prop, PropKind } from '@dodeca/maps';
import { drawAt, type Pen } from '../pen.ts';
import { scatterAt, type Scatter } from './scatter.ts';
import { carpet, dais, LITTER, litter, mosaic, rubble, web } from './dressing.ts';
import {
  barrel,
  brazier,
  CARVINGS,
  chest,
  coffin,
  crate,
  pillar,
  statue,
  table,
  throne,
} from './furniture.ts';

/** No prop reaches further from its centre, in cells. */
export const PROP_REACH = 2.5;

const PAINTERS: Record<PropKind, (pen: Pen, scatter: Scatter) => void> = {
  pillar,
  statue,
  throne,
  coffin,
  table,
  barrel,
  crate,
  chest,
  brazier,
  mosaic,
  dais,
  carpet,
  rubble,
  web,
  bones: litter(LITTER.bones),
  urn: litter(LITTER.urn),
};

export const isPropArt = (name: string): boolean =>
  Object.values({ ...CARVINGS, ...LITTER }).some(({ art }) => art === name);

export function paintProp(pen: Pen, { kind, at, turn = 0 }: Prop): void {
  drawAt(pen, at, () => {
    pen.rotate((turn * Math.PI) / 180);

    PAINTERS[kind](pen, scatterAt(at, 'prop'));
  });
}
