import { join } from 'node:path';
import type { Listing } from '@dodeca/protocol';
import { bodyOf, type Host } from '../../testing/host.ts';
import type { Visitor } from '../../testing/visitor.ts';

export const SAVES = join(import.meta.dirname, '../saves');

/**
 * What a GM would notice to be missing. It leaves out whatever a later version may add or reword, and
 * an older save has fewer of its parts.
 */
export async function impressionOf(host: Host, gm: Visitor) {
  const { creatures, tokens, scene, fight } = gm.table;
  const faces = Object.values(creatures).flatMap(({ face }) => face ?? []);
  const { pages } = bodyOf(await host.api.journal<Listing>(gm.pass, 'journal'));
  const read = async ([id, page]) => {
    const { text } = bodyOf(await host.api.text(gm.pass, `handouts/${id}`));
    return `${page.folder}/${page.title}, ${text.length} characters`;
  };
  return {
    round: fight!.round,
    prompts: gm.seat.prompts.map(({ title }) => title),
    creatures: Object.values(creatures)
      .map(
        ({ id, name, health, hidden }) =>
          `${name} ${health.points?.now} HP at ${tokens[id]}${hidden ? ', hidden' : ''}`,
      )
      .sort(),
    map: [
      scene!.name,
      ...[scene!.explored, scene!.layout.doors, scene!.notes].map(
        (part) => Object.keys(part).length,
      ),
    ],
    handouts: Object.values(gm.seat.handouts)
      .map(({ title }) => title)
      .sort(),
    faces: await Promise.all(
      faces.map(async (face) => bodyOf(await host.api.download(gm.pass, `faces/${face}`)).size),
    ),
    said: gm.lines.filter((line) => /tonic|cave/.test(line)),
    pages: (await Promise.all(Object.entries(pages).map(read))).sort(),
    scenes: Object.values(gm.desk.scenes)
      .map(({ name }) => name)
      .sort(),
    bestiary: gm.desk.bestiary.map(({ name }) => name).filter((name) => name === 'Bog Hound'),
    list: fight!.list?.map(({ creatures: row, initiative }) => [row.length, initiative]) ?? null,
  };
}
