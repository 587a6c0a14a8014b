// Plays a short campaign, and keeps its files for every later version to open.
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { heroFileText } from '@dodeca/adventuring/public';
import { PrepApi } from '@dodeca/client';
import { HERO_FILE as DUNGEON_HERO } from '@dodeca/crazy-dungeon/public';
import { CACHE_FORMAT, FORMAT } from '@dodeca/engine';
import { cellAt } from '@dodeca/maps';
import { HERO_FILE as X_HERO } from '@dodeca/x-dice/public';
import { ADVENTURES } from '../../adventures/adventures.ts';
import { RULE_SETS } from '../../rule-sets.ts';
import { foldTable } from '../../tables/loading.ts';
import { bodyOf, Host } from '../../testing/host.ts';
import { pictureOf } from '../../testing/uploads.ts';
import type { Visitor } from '../../testing/visitor.ts';
import { impressionOf, SAVES } from './impression.ts';

const HERO_FILES = { 'crazy-dungeon': DUNGEON_HERO, 'x-dice': X_HERO };
const HEROES = { 'crazy-dungeon': 'Odo', 'x-dice': 'Hild', open: 'Arden' };

const rule = (sender: Visitor, command: object) => sender.must({ type: 'rules', command });

const foesOf = ({ table }: Visitor) =>
  Object.values(table.creatures).flatMap(({ id, side, hidden }) =>
    side === 'foes' && !hidden ? id : [],
  );

/** What an adventure would have brought. */
async function prepareOpenTable(gm: Visitor) {
  await rule(gm, { type: 'use-starter', starter: 'd20' });
  const layout = (gm.table.world as { uses: { heroes: string } }).uses.heroes;
  await rule(gm, { type: 'set-field', layout, field: { kind: 'pool', name: 'Luck', start: 3 } });
  await rule(gm, { type: 'set-field', layout, field: { id: 'luck', kind: 'pool', name: 'Fate' } });
  const values = { hp: { now: 14, most: 14 }, damage: '1d6 + @bonus' };
  await rule(gm, { type: 'import-monsters', monsters: [{ name: 'Bog Hound', values }] });
  const monster = gm.desk.bestiary.at(-1)!.id;
  for (const hero of ['arden', 'bram']) await gm.must({ type: 'add-hero', hero });
  await gm.must({ type: 'place', monster, count: 2 });
  await gm.must({ type: 'place', monster: 'monster', count: 1, hidden: true });
}

/** What is the same under any rules. */
async function spendAnEvening(host: Host, gm: Visitor, ana: Visitor, hero: string) {
  await ana.must({ type: 'take-hero', creature: hero });
  const { id: face } = bodyOf(await host.api.uploadFace(ana.pass, await pictureOf('teal')));
  await ana.must({ type: 'set-face', creatures: [hero], face });
  await ana.say('/w GM I keep the tonic');
  await gm.say('A cave of [[2d6]] bats');
  await ana.must({ type: 'write-handout', handout: 'diary', title: 'Diary', text: 'It rained.' });
  await ana.must({ type: 'show-handout', handout: 'diary', to: 'everyone' });
  const text = 'See the [[Diary]]. %%She lies.%%';
  await gm.must({ type: 'write-handout', handout: 'rumour', title: 'Rumour', text });
  await gm.must({ type: 'show-handout', handout: 'rumour', to: [ana.seat.id] });
  await ana.must({ type: 'file-page', page: 'diary', title: 'Travels' });
  await gm.must({ type: 'split', creatures: [hero] });
  await gm.must({ type: 'rejoin', creatures: [hero], group: gm.seat.groups![0]!.id });
}

async function goToFirstFight(gm: Visitor) {
  for (const scene of Object.keys(gm.desk.scenes)) {
    await gm.must({ type: 'open-scene', scene });
    const note = Object.values(gm.table.scene!.notes).find(({ title }) =>
      /Toll Hall|Counting Room/.test(title),
    );
    if (note) return gm.must({ type: 'bring-party', scene, at: cellAt(note.at) });
  }
}

async function planUntilAsked(gm: Visitor, ana: Visitor, hero: string, action: string) {
  const foes = foesOf(gm);
  await gm.must({ type: 'plan', round: 1, creatures: foes, targets: [hero] });
  await ana.must({ type: 'plan', round: 1, creatures: [hero], action, targets: foes.slice(0, 1) });
  while (gm.seat.prompts.length === 0) await gm.must({ type: 'next', step: gm.desk.step });
}

async function goDownTheList(gm: Visitor, ana: Visitor, hero: string) {
  await rule(gm, { type: 'roll-initiative', creatures: Object.keys(gm.table.fight!.combatants) });
  await gm.must({ type: 'move-turn', creatures: [hero], before: null });
  while (gm.table.fight!.round === 1) await gm.must({ type: 'next', step: gm.desk.step });
  await rule(gm, { type: 'damage', creatures: foesOf(gm), amount: 3 });
  await rule(gm, { type: 'add-condition', creatures: [hero], name: 'Dazed', rounds: 2 });
  await gm.must({ type: 'allow-real-dice', on: true });
  await ana.must({ type: 'use-real-dice', on: true });
  await ana.say('/r 1d20 + @dex');
}

/** It stops at a question in the first fight. */
export async function freeze(rules: keyof typeof HEROES) {
  const host = await new Host().start();
  const { hostKey } = host.server;
  const adventure = ADVENTURES.find((each) => each.rules === rules)?.id;
  const pass = bodyOf(await host.api.createTable(hostKey, { name: 'Frozen', rules, adventure }));
  const gm = await host.visit(pass).is('live');
  const ana = await (await host.join(gm, 'Ana')).is('live');
  if (rules === 'open') await prepareOpenTable(gm);
  const hero = gm.id(HEROES[rules]);
  await spendAnEvening(host, gm, ana, hero);

  const prep = new PrepApi({ api: host.api, pass });
  const picked = bodyOf(await prep.list()).things.map(({ key }) => key);
  const pack = bodyOf(await prep.make({ name: 'Frozen prep', picked, left: [] }));
  const { things } = bodyOf(await prep.upload(pack));

  await goToFirstFight(gm);
  await gm.must({ type: 'start-fight' });
  await gm.must({ type: 'undo', action: gm.desk.undo!.action });
  await gm.must({ type: 'start-fight' });
  const { state, head } = (await foldTable(pass.table, {
    store: host.store,
    ruleSets: RULE_SETS,
  }))!;
  await host.store.saveSnapshot(pass.table, { head, format: CACHE_FORMAT, state });
  const owned = gm.table.creatures[hero]!;
  if (rules === 'open') await goDownTheList(gm, ana, hero);
  else await planUntilAsked(gm, ana, hero, rules === 'x-dice' ? 'stunt' : 'sling');

  const impression = await impressionOf(host, await gm.caughtUp());
  const folder = join(SAVES, `format-${FORMAT}`, rules);
  mkdirSync(folder, { recursive: true });
  // A save that is there already must not be replaced.
  const keep = async (name: string, content: Blob | string) =>
    writeFileSync(join(folder, name), Buffer.from(await new Blob([content]).arrayBuffer()), {
      flag: 'wx',
    });
  await keep('table.dodeca', bodyOf(await host.api.exportTable(pass, hostKey)));
  await keep('prep.dodecapack', pack);
  if (rules !== 'open')
    await keep(
      'hero.json',
      heroFileText(HERO_FILES[rules], { ...owned, name: 'Frozen' }, owned.sheet!.saved),
    );
  const expected = {
    passes: { gm: pass, player: ana.pass },
    impression,
    pack: things.map(({ kind, name }) => `${kind} ${name}`),
    hero: { title: owned.sheet!.title, points: owned.health.points },
  };
  await keep('expected.json', JSON.stringify(expected));
  await host.stop();
  copyFileSync(join(host.dataDir, 'dodeca.db'), join(folder, 'dodeca.db'));
  return impression;
}
