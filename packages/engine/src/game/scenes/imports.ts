import type { Note, Picture } from '@dodeca/maps';
import type { Operation } from '../../kernel/transaction.ts';
import { makeScene } from './commands.ts';
import type { NewScene } from './events.ts';
import { addNotes } from './notes.ts';
import { holdIfOpen, layPicture } from './pictures.ts';
import { sceneNamed } from './scene-named.ts';

// What the server does for the GM once it has read an upload.

export const importScene =
  ({ scene, notes = [], ...made }: NewScene & { scene?: string; notes?: Note[] }): Operation =>
  (tx) => {
    const id = makeScene(tx, made, scene);
    addNotes(tx, id, notes);
    holdIfOpen(tx, id);
  };

export const addPicture =
  ({ scene, picture }: { scene: string; picture: Picture }): Operation =>
  (tx) => {
    tx.label(`${sceneNamed(tx, scene).name} gets a picture`);
    layPicture(tx, scene, picture);
  };
