import { contentsOf, revisionOf } from '@dodeca/engine';
import { idSchema, type LongText } from '@dodeca/protocol';
import { Router } from 'express';
import { z } from 'zod';
import { parseBody, reject } from '../http/problems.ts';
import { visitAt } from '../replay/vantage.ts';
import { Tables } from '../tables/tables.ts';
import { GONE, stateAsked } from './reading.ts';

const sheetPath = z.object({ creature: idSchema });

const found = (text: string | undefined): LongText =>
  text === undefined ? reject(404, GONE) : { text, revision: revisionOf(text) };

/** Long texts, of which a view has only the revision, and the list of what it leaves out. */
export const textRoutes = ({ tables }: { tables: Tables }): Router =>
  Router()
    .get('/tables/:table/creatures/:creature/note', async (request, response) => {
      const visit = await visitAt(tables, request);
      const { creature } = parseBody(sheetPath, request.params);
      const { seat, onlooker } = visit.viewpoint;
      const { room } = await stateAsked(visit);
      response.json(found(seat === null || onlooker ? undefined : room.notes[seat]?.[creature]));
    })
    .get('/tables/:table/contents', async (request, response) => {
      const visit = await visitAt(tables, request);
      if (visit.viewpoint.audience !== 'gm') reject(403, 'Only the GM can look into every scene.');
      response.json(contentsOf(await stateAsked(visit)));
    });
