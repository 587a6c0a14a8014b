import { expect, test } from 'vitest';
import { boxAround } from '../geometry/boxes.ts';
import { ringOfBox } from '../geometry/shapes.ts';
import { boxOfTile, coarsestLevel, tilesAt } from './tiles.ts';

test('the tiles of every level cover the picture exactly', () => {
  const picture = {
    id: '',
    width: 9046,
    height: 12_050,
    box: { left: 0.5, top: 0, right: 60.5, bottom: 80 },
  };
  for (let level = 0; level <= coarsestLevel(picture); level++) {
    expect(
      boxAround(tilesAt(picture, level).flatMap((tile) => ringOfBox(boxOfTile(picture, tile)))),
    ).toEqual(picture.box);
  }
  expect(tilesAt(picture, coarsestLevel(picture))).toHaveLength(1);
});
