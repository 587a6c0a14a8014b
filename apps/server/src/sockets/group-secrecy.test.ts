import { createHash } from 'node:crypto';
import { seededDice } from '@dodeca/dice';
import { taggedEnvironment } from '@dodeca/engine/testing';
import type { Command } from '@dodeca/protocol';
import { expect, test } from 'vitest';
import { Host } from '../testing/host.ts';
import { mapTable, redPicture } from '../testing/map-table.ts';
import { NEW_SCENE, twoRooms } from '../testing/two-rooms.ts';
import { until, type Visitor } from '../testing/visitor.ts';

/**
 * Wren goes off by herself, and Brogg waits in a corner of the west room. Either she or he is the
 * one who splits off. Ids, dice and clock are fixed for each step.
 */
async function evening(leaver: 'Wren' | 'Brogg', sheIsBusy: boolean) {
  const host = new Host();
  const fix = (tag: string) =>
    Object.assign(host.env, taggedEnvironment(tag, seededDice(tag.length)));
  fix('start');
  const { gm, ana, ben, spectator, everyone, settled, upload, tile } = await mapTable(host);
  let [steps, secrets] = [0, 0];
  const openly = async (command: Command, by = gm) => {
    fix(`open${steps++}`);
    await by.must(command);
    await settled();
  };
  const secretly = async (command: () => Command, by = gm) => {
    fix(`secret${secrets++}`);
    if (sheIsBusy) await by.must(command());
    await settled();
  };
  const [wren, brogg] = [gm.id('Wren'), gm.id('Brogg')];
  const groupOf = (hero: string) => gm.seat.groups!.find(({ heroes }) => heroes.includes(hero))!.id;
  const turnTo = (hero: string): Command => ({ type: 'turn-to', group: groupOf(hero) });
  const next = (): Command => ({ type: 'next', step: gm.desk.step });
  const attack = (...creatures: string[]): Command => ({
    type: 'plan',
    round: 1,
    creatures,
    targets: 'nearest',
  });

  await openly(NEW_SCENE);
  const cellar = gm.table.scene!.id;
  for (const command of twoRooms(cellar).slice(0, -1)) await openly(command);
  const { scene } = await upload(await redPicture(1536, 768).png().toBuffer(), 'name=24x12.png');
  const [, door] = twoRooms(scene);
  await openly(door!);
  for (const value of [
    [8, 0, 8, 5],
    [8, 6, 8, 12],
  ] as const)
    await openly({ type: 'put', scene, fixture: { kind: 'walls', value } });
  await openly({ type: 'set-scene', scene, fog: 'sight' });
  await openly({ type: 'bring-party', scene, at: [3, 3] });
  await openly({ type: 'split', creatures: [gm.id(leaver)] });
  await openly({ type: 'lead-spectators', group: groupOf(brogg) });
  await openly({ type: 'move', creature: wren, to: [10, 5] });

  await secretly(() => turnTo(wren));
  await secretly(() => ({ type: 'place', monster: 'goblin', count: 2, at: [15, 4] }));
  await secretly(() => ({ type: 'move', creature: wren, to: [13, 5] }), ana);
  if (sheIsBusy)
    await until(() => {
      ana.drag({ creature: wren, at: [13.5, 5] });
      return gm.drags.length > 0;
    });
  await secretly(() => ({ type: 'roll', formula: '1d20 for the gem' }), ana);
  await secretly(() => ({ type: 'say', text: 'A gem!', as: wren }), ana);
  await secretly(() => ({ type: 'say', text: 'The gem glows', toGroup: true }));
  await openly({ type: 'say', text: 'Has she found a gem?' }, ben);
  await secretly(() => ({ type: 'start-fight' }));
  await secretly(() => attack(wren), ana);
  await secretly(() => attack(gm.id('Goblin 4'), gm.id('Goblin 5')));
  await secretly(next);

  await openly(turnTo(brogg));
  await openly({ type: 'place', monster: 'goblin', count: 1, at: [4, 7] });
  await openly({ type: 'start-fight' });
  await openly(attack(brogg), ben);
  await openly(next());

  await secretly(() => turnTo(wren));
  await secretly(next);
  await secretly(() => ({ type: 'undo', action: gm.desk.undo!.action }));
  await secretly(() => ({ type: 'redo', action: gm.desk.redo!.action }));
  await secretly(() => ({ type: 'rules', command: { type: 'hurt', creature: wren, amount: 99 } }));
  await secretly(() => ({ type: 'rewind', action: gm.desk.undo!.action }));
  await secretly(() => ({ type: 'end-fight' }));
  await secretly(() => ({ type: 'bring-party', scene: cellar, at: [14, 4], creatures: [wren] }));
  await secretly(() => ({ type: 'start-fight' }));

  await openly(turnTo(brogg));
  await openly({ type: 'undo', action: gm.desk.undo!.action });
  await openly(next());
  await openly({ type: 'end-fight' });

  async function pastOf(visitor: Visitor) {
    const { pass } = visitor;
    const tiles = [];
    for (const name of ['0-0-0', '0-1-0', '0-2-0', '1-0-0']) {
      const bytes = await (await tile(name, pass.key)).arrayBuffer();
      tiles.push(createHash('sha256').update(new Uint8Array(bytes)).digest('hex'));
    }
    return {
      welcome: (await host.visit(pass).is('live')).frames[0],
      search: await visitor.search('gem'),
      tiles,
      outline: await host.api.outline(pass),
      timeline: await host.api.timeline(pass, 0),
      replay: await host.api.reel(pass, 0),
      recap: await host.api.recap(pass),
      ledger: await host.api.ledger(pass, wren, 'hp'),
      log: await host.read(pass, 'log.md'),
    };
  }
  const live = [ben, spectator].map(({ frames }) => [...frames]);
  const pasts = [await pastOf(ben), await pastOf(spectator)];
  await host.restart(...everyone);
  const later = [await pastOf(ben), await pastOf(spectator)];
  // An uploaded scene has the one id that is not fixed.
  const bytesOf = (sent: unknown) => JSON.stringify(sent, null, 1).replaceAll(scene, 'keep');
  const hers = Object.values(await pastOf(ana)).map(bytesOf);
  return { hers, sent: bytesOf([live, pasts, later]) };
}

test.each(['Wren', 'Brogg'] as const)(
  'promise 4: a group is sent the same bytes whatever another does out of its sight (%s splits off)',
  async (leaver) => {
    const [calm, busy] = [await evening(leaver, false), await evening(leaver, true)];
    expect(busy.hers.filter((part) => calm.hers.includes(part))).toEqual([]);
    for (const open of ['Has she found a gem?', 'Goblin 4', '"frames"', '### Round 1'])
      expect(calm.sent).toContain(open);
    expect(busy.sent).toBe(calm.sent);
  },
);
