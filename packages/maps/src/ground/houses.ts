import { chunksIn, chunksOf } from '../chunks.ts';
import { type Box, boxAround, middleOf } from '../geometry/boxes.ts';
import type { Point } from '../geometry/points.ts';
import type { Ring } from '../geometry/shapes.ts';
import type { Layout } from '../layout.ts';

export const middleOfHouse = (house: Ring): Point => middleOf(boxAround(house));

/** Each once, and in an order that does not tell which was built first. */
export const distinct = (houses: Ring[]): Ring[] =>
  [...new Map(houses.map((house) => [String(house), house]))]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, house]) => house);

/** Those that an area's chunks hold, or else all. */
export const housesIn = ({ ground }: Pick<Layout, 'ground'>, area?: Box): Ring[] =>
  distinct(
    (area ? chunksIn(area) : chunksOf(ground)).flatMap((each) => ground[each]?.houses ?? []),
  );
