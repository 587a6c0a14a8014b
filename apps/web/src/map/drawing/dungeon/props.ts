import { grown, type Box, type Layout, type Prop, type PropKind } from '@dodeca/maps';
import { drawAt, type Pen } from '../pen.ts';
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
import { scatterAt, type Scatter } from './scatter.ts';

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

const ARTS: Partial<Record<PropKind, { art: string }>> = { ...CARVINGS, ...LITTER };

/** Where props bear a picture. */
export const areasWithArt = ({ props }: Layout, art: string): Box[] =>
  Object.values(props)
    .filter(({ kind }) => ARTS[kind]?.art === art)
    .map(({ at: [x, y] }) => grown({ left: x, top: y, right: x, bottom: y }, PROP_REACH));

export function paintProp(pen: Pen, { kind, at, turn = 0 }: Prop): void {
  drawAt(pen, at, () => {
    pen.rotate((turn * Math.PI) / 180);

    PAINTERS[kind](pen, scatterAt(at, 'prop'));
  });
}
