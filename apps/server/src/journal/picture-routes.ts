import { attachmentsIn } from '@dodeca/engine';
import { nameIn } from '@dodeca/journal';
import { LIMITS } from '@dodeca/protocol';
import { Router } from 'express';
import { z } from 'zod';
import { sendPicture } from '../http/pictures.ts';
import { parseBody, reject } from '../http/problems.ts';
import { pictureIntake } from '../pictures/picture-intake.ts';
import { visitAt } from '../replay/vantage.ts';
import { Tables } from '../tables/tables.ts';
import { uploadRoutes, type UploadServices } from '../uploads/routes.ts';
import { shrunk } from './picture-files.ts';
import { Reading } from './reading.ts';

/** The pictures that were imported with pages are the GM's. */
const isGm = ({ reader: { seat, secrets } }: Reading): boolean => secrets && seat?.role === 'gm';

async function isShown(reading: Reading, picture: string): Promise<boolean> {
  const { attachments } = reading.state.room;
  const paths = Object.keys(attachments).filter((path) => attachments[path] === picture);
  if (paths.length > 0 && isGm(reading)) return true;
  const showing = await reading.linking(
    paths.map(nameIn),
    (page, link) => reading.pictureMeant(page, link) === picture,
  );
  return showing.length > 0;
}

const attachmentQuery = z.object({ name: z.string(), folder: z.string().default('') });

/** A picture goes only to its owner, and to those who can read a page that shows it. */
export function pictureRoutes(host: UploadServices & { tables: Tables }): Router {
  const { tables, store } = host;
  const intake = pictureIntake(host, {
    route: '/tables/:table/handout-pictures',
    what: 'A page’s picture',
    megabytes: LIMITS.pictureMegabytes,
    folder: 'handouts',
    shrink: shrunk,
    // Not a hash of the picture, which a player who had a guess at it could work out.
    idOf: ({ ticket }) => ticket.secret,
  });
  return Router()
    .use(uploadRoutes(host, intake))
    .get('/tables/:table/attachment', async (request, response) => {
      const reading = await Reading.of(await visitAt(tables, request));
      const { name, folder } = parseBody(attachmentQuery, request.query);
      const id = isGm(reading)
        ? attachmentsIn(reading.state.room.attachments).find(name, folder)
        : null;
      response.json({ id: id ?? reject(404, 'No picture is called that.') });
    })
    .get('/tables/:table/handout-pictures/:picture', async (request, response) => {
      const visit = await visitAt(tables, request);
      const { picture } = request.params;
      const reading = await Reading.of(visit);
      const shown = await isShown(reading, picture);
      sendPicture(response, shown ? await store.file(visit.table.id, `handouts/${picture}`) : null);
    });
}
