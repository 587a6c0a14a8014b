import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE_FORMAT, FORMAT } from '@dodeca/engine';
import { cellAt } from '@dodeca/maps';
import { ADVENTURES } from '../adventures/adventures.ts';
import { RULE_SETS } from '../rule-sets.ts';
import { foldTable } from '../tables/loading.ts';
import { bodyOf, Host } from '../testing/host.ts';
import { pictureOf } from '../testing/uploads.ts';
import type { Visitor } from '../testing/visitor.ts';

export const SAVES = join(import.meta.dirname, 'saves');

/** What a GM would notice to be missing. It leaves out whatever a later version may add or reword. */
export async function impressionOf(host: Host, gm: Visitor) {
  const { creatures, tokens, scene, fight } = gm.table;
  const faces = Object.values(creatures).flatMap(({ face }) => face ?? []);
  return {
    round: fight!.round,
    prompts: gm.seat.prompts.map(({ title }) => title),
    creatures: Object.values(creatures)
      .map(
        ({ id, name, health, hidden }) =>
          `${name} ${health.points!.now} HP at ${tokens[id]}${hidden ? ', hidden' : ''}`,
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
  };
}

/** Plays an adventure as far as a question in its first fight, and keeps the database and the table's file. */
export async function freeze(rules: string) {
  const host = await new Host().start();
  const adventure = ADVENTURES.find((each) => each.rules === rules)!.id;
  const gm = await host
    .visit(
      bodyOf(await host.api.createTable(host.server.hostKey, { name: 'Frozen', rules, adventure })),
    )
    .is('live');
  const ana = await (await host.join(gm, 'Ana')).is('live');
  const hero = gm.id(rules === 'x-dice' ? 'Hild' : 'Odo');
  await ana.must({ type: 'take-hero', creature: hero });
  await ana.must({
    type: 'set-face',
    creatures: [hero],
    face: bodyOf(await host.api.uploadFace(ana.pass, await pictureOf('teal'))).id,
  });
  await ana.say('/w GM I keep the tonic');
  await gm.say('A cave of [[2d6]] bats');

  const scene = Object.keys(gm.desk.scenes).sort(
    (a, b) => gm.desk.scenes[b]!.width - gm.desk.scenes[a]!.width,
  )[0]!;
  await gm.must({ type: 'open-scene', scene });
  const { at } = Object.values(gm.table.scene!.notes).find(({ title }) =>
    /Toll Hall|Counting Room/.test(title),
  )!;
  await gm.must({ type: 'bring-party', scene, at: cellAt(at) });
  await gm.must({ type: 'start-fight' });
  await gm.must({ type: 'undo', action: gm.desk.undo!.action });
  await gm.must({ type: 'start-fight' });
  const { state, head } = (await foldTable(gm.pass.table, {
    store: host.store,
    ruleSets: RULE_SETS,
  }))!;
  await host.store.saveSnapshot(gm.pass.table, { head, format: CACHE_FORMAT, state });

  const foes = Object.values(gm.table.creatures).flatMap(({ id, side, hidden }) =>
    side === 'foes' && !hidden ? id : [],
  );
  await gm.must({ type: 'plan', round: 1, creatures: foes, targets: [hero] });
  await ana.must({
    type: 'plan',
    round: 1,
    creatures: [hero],
    action: rules === 'x-dice' ? 'stunt' : 'sling',
    targets: foes.slice(0, 1),
  });
  while (gm.seat.prompts.length === 0) await gm.must({ type: 'next', step: gm.desk.step });

  const impression = await impressionOf(host, gm);
  const folder = join(SAVES, `format-${FORMAT}`, rules);
  const file = bodyOf(await host.api.exportTable(gm.pass, host.server.hostKey));
  mkdirSync(folder, { recursive: true });
  // A save that is there already must not be replaced.
  writeFileSync(join(folder, 'table.dodeca'), Buffer.from(await file.arrayBuffer()), {
    flag: 'wx',
  });
  writeFileSync(
    join(folder, 'expected.json'),
    JSON.stringify({ passes: { gm: gm.pass, player: ana.pass }, impression }),
  );
  await host.stop();
  copyFileSync(join(host.dataDir, 'dodeca.db'), join(folder, 'dodeca.db'));
  return impression;
}
