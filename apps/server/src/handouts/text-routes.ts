import { contentsOf, revisionOf } from '@dodeca/engine';
import { idSchema, type LongText } from '@dodeca/protocol';
import { Router } from 'express';
import { z } from 'zod';
import { parseBody, reject } from '../http/problems.ts';
import { lookingBack, visitAt } from '../replay/vantage.ts';
import { Tables } from '../tables/tables.ts';
import { handoutsAsked, stateAsked } from './reading.ts';

const sheetPath = z.object({ creature: idSchema });
const notePath = z.object({ scene: idSchema, note: idSchema });

/** One that is kept from the reader gets the same words as one that never was. */
const found = (text: string | undefined): LongText =>
  text === undefined
    ? reject(404, 'This has been taken back or deleted.')
    : { text, revision: revisionOf(text) };

/** Long texts, of which a view has only the revision, and the list of what it leaves out. */
export const textRoutes = ({ tables }: { tables: Tables }): Router =>
  Router()
    .get('/tables/:table/handouts/:handout', async (request, response) => {
      const handouts = await handoutsAsked(await visitAt(tables, request));
      response.json(found(handouts.get(request.params.handout)));
    })
    .get('/tables/:table/creatures/:creature/note', async (request, response) => {
      const visit = await visitAt(tables, request);
      const { creature } = parseBody(sheetPath, request.params);
      const { seat, onlooker } = visit.viewpoint;
      const { room } = await stateAsked(visit);
      response.json(found(seat === null || onlooker ? undefined : room.notes[seat]?.[creature]));
    })
    .get('/tables/:table/scenes/:scene/notes/:note', async (request, response) => {
      const visit = await visitAt(tables, request);
      const { scene, note } = parseBody(notePath, request.params);
      const { audience } = (visit.moment === undefined ? visit : lookingBack(visit)).viewpoint;
      const { game } = await stateAsked(visit);
      const notes = audience === 'gm' ? game.scenes[scene]?.layout.notes : undefined;
      response.json(found(notes?.[note]?.text));
    })
    .get('/tables/:table/contents', async (request, response) => {
      const visit = await visitAt(tables, request);
      if (visit.viewpoint.audience !== 'gm') reject(403, 'Only the GM can look into every scene.');
      response.json(contentsOf((await stateAsked(visit)).game));
    });
