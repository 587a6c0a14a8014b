import type { Box } from '@dodeca/maps';
import type { SceneView } from '@dodeca/protocol';
import type { Camera } from '../camera.ts';
import { paintBlueprint } from '../dungeon/blueprint.ts';
import { paintDungeon } from '../dungeon/dungeon.ts';
import type { Land } from '../land.ts';
import type { Pen } from '../pen.ts';
import { exploringChanges, groundChanges, sightChanges } from './changes.ts';
import { paintFog } from './fog.ts';
import { PictureTiles, type FetchPicture } from './picture-tiles.ts';
import { Tiles, type Layer } from './tiles.ts';
import { unpackScene, type UnpackedScene } from './unpack-scene.ts';

export interface Setting<Scene = SceneView> {
  scene: Scene;
  gm: boolean;
  /** The GM has a building tool in hand. */
  building: boolean;
  /** The fog would only hide the GM's work. */
  clear: boolean;
  /** Once it has been fetched, for a scene that needs it. */
  land?: Land;
}

/** All that lies under the tokens: the dungeon or the picture, and the fog. */
export class Backdrop {
  readonly #fetch: FetchPicture;
  readonly #changed: () => void;
  #sent: SceneView | undefined;
  #setting: Setting<UnpackedScene> | undefined;
  #tiles: Tiles | undefined;
  #picture: PictureTiles | undefined;

  constructor(fetch: FetchPicture, changed: () => void) {
    this.#fetch = fetch;
    this.#changed = changed;
  }

  /** Paints some areas anew, as when a prop's picture has arrived, or else all. */
  refresh(areas?: Box[]): void {
    this.#tiles?.spoil('ground', areas);
  }

  /** Gives false while it needs more frames. */
  paint(pen: Pen, setting: Setting, camera: Camera, now: number): boolean {
    return this.#follow(setting).paint(pen, camera, now);
  }

  #follow(setting: Setting): Tiles {
    const [was, { scene: sent, gm, building, land }] = [this.#setting, setting];
    const scene = was && sent === this.#sent ? was.scene : unpackScene(sent, was?.scene);
    [this.#sent, this.#setting] = [sent, { ...setting, scene }];
    if (!was || !this.#tiles || frameOf(was.scene) !== frameOf(scene)) return this.#begin(scene);

    const tiles = this.#tiles;
    if (
      was.building !== building ||
      was.land !== land ||
      was.scene.layout.grid !== scene.layout.grid
    )
      tiles.spoil('ground');
    if (was.clear !== setting.clear) tiles.spoil('fog');
    if (was.scene === scene) return tiles;
    const spoil = (layer: 'ground' | 'fog', areas: Box[]): void =>
      tiles.spoil(layer, land?.withRoofs(areas, was.scene.layout, scene.layout) ?? areas);
    spoil('ground', groundChanges(was.scene.layout, scene.layout));
    spoil(scene.layout.picture && !gm ? 'ground' : 'fog', exploringChanges(was.scene, scene));
    spoil('fog', sightChanges(was.scene, scene));
    return tiles;
  }

  #begin({ layout, fog }: SceneView): Tiles {
    const layer =
      (
        paint: (pen: Pen, setting: Setting<UnpackedScene>, area: Box, cell: number) => void,
      ): Layer =>
      (pen, area, cell) => {
        if (this.#setting) paint(pen, this.#setting, area, cell);
      };
    const tiles = new Tiles(layout, {
      ground: layer((pen, { scene, gm, building, land }, area, cell) => {
        const { picture, outdoors } = scene.layout;
        if (outdoors && !land) return;
        if (picture)
          this.#picture?.paint(
            pen,
            picture,
            gm || fog === 'none' ? null : scene.explored,
            area,
            cell,
          );
        paintDungeon(pen, scene.layout, area, cell, outdoors && land?.paint);
        if (building) paintBlueprint(pen, scene.layout, area, cell);
      }),

      fog:
        fog === 'none'
          ? null
          : layer((pen, { scene, gm, clear, land }, area) => {
              if (!clear) paintFog(pen, scene, area, gm, land);
            }),
    });
    this.#picture = new PictureTiles(this.#fetch, (area) => {
      tiles.spoil('ground', [area]);
      this.#changed();
    });
    return (this.#tiles = tiles);
  }
}

/** When any of this changes, no tile is of use any more. */
const frameOf = ({ id, fog, layout }: SceneView): string =>
  JSON.stringify([id, fog, layout.width, layout.height, layout.picture, !layout.region]);
