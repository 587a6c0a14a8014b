import type { Picture } from '@dodeca/maps';
import type { Operation } from '../../kernel/transaction.ts';
import { makeScene } from './commands.ts';
import type { NewScene } from './events.ts';
import { holdIfOpen, layPicture } from './pictures.ts';
import { sceneNamed } from './scene-named.ts';

// What the server does for the GM once it has read an upload.

export const importScene =
  ({ scene, ...made }: NewScene & { scene?: string }): Operation =>
  (tx) =>
    holdIfOpen(tx, makeScene(tx, made, scene));

export const addPicture =
  ({ scene, picture }: { scene: string; picture: Picture }): Operation =>
  (tx) => {
    tx.label(`${sceneNamed(tx, scene).name} gets a picture`);
    layPicture(tx, scene, picture);
  };
