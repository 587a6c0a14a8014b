import {
  atOnce,
  checkedEntry,
  entryKey,
  Lifter,
  nounsOf,
  pageIn,
  type PrepPack,
  type RuleSet,
  takePack,
  textsIn,
  unpack,
} from '@dodeca/engine';
import { TestTable } from '@dodeca/engine/testing';
import { rectangle, ringOf } from '@dodeca/maps';
import { commandSchema, type PrepChoices } from '@dodeca/protocol';
import { RULE_SETS } from '../rule-sets.ts';

const STATS = {
  'crazy-dungeon': {
    ...{ types: [], size: 'medium', challengeRank: 2, hp: 9, armor: 1, attacks: [] },
    scores: { strength: 3, dexterity: 3, mind: 3, spirit: 3 },
  },
  'x-dice': { hd: 2, ac: 12, damage: '1d6', hp: 9 },
};

/** The games in which the mill can be built. */
export const MILL_RULES = RULE_SETS.filter(({ id }) => id in STATS);

const summons = (monster: string) => [{ kind: 'summon', monster, count: '1' }];
const DARTS = { name: 'Darts', does: [{ kind: 'damage', amount: '1d4' }] };

/** A table that is spoken to in things' names, and whose commands pass the protocol's schema. */
export class PrepTable extends TestTable {
  #takings = 0;

  constructor(rules: RuleSet) {
    super(rules, 3);
  }

  send(command: object, seat = this.gm) {
    this.do(commandSchema.parse(command), seat);
  }

  get lifter() {
    return new Lifter(this.rules, this.state, this.gm, (all) =>
      all.map((each) => this.texts.get(each)!),
    );
  }

  idOf(kind: string, name: string) {
    return this.lifter.catalogue.find({ kind, name })!.id;
  }

  key(kind: string, name: string) {
    return `${kind}:${this.idOf(kind, name)}`;
  }

  names(kind: string) {
    return this.lifter.catalogue.things
      .flatMap((each) => (each.kind === kind && !each.builtIn ? each.name : []))
      .sort();
  }

  scene(name: string) {
    return this.state.game.scenes[this.idOf('scene', name)]!;
  }

  text(title: string) {
    return this.texts.get(pageIn(this.state.room.pages, this.idOf('page', title))!.revision)!;
  }

  inScene(name: string) {
    return Object.keys(this.scene(name).tokens).map((id) => this.state.game.creatures[id]!);
  }

  monster(name: string, rest = {}) {
    this.rule({ type: 'save-monster', monster: { name, ...STATS[this.rules.id], ...rest } });
  }

  /** As a table with those rules would read it from a file. */
  pack(picked: string[], { left = [] as string[], reader = this.rules } = {}): PrepPack {
    const { lifter, rules } = this;
    const entries = atOnce(lifter.sealed(atOnce(lifter.gather({ picked, left })).entries)).map(
      (entry) => {
        const checked = checkedEntry({ rules: reader, fits: reader === rules }, entry);
        if (!checked.ok) throw new Error(`${entryKey(entry)}: ${checked.reason}`);
        return checked.entry;
      },
    );
    return {
      id: 'mill',
      name: 'The mill',
      rules: { id: rules.id, name: rules.name },
      nouns: nounsOf(rules),
      entries,
    };
  }

  take(pack: PrepPack, choices: Partial<PrepChoices> = {}) {
    const [{ rules, state }, taking] = [this, `taking${this.#takings++}`];
    let count = 0;
    const how = {
      rules,
      state,
      newId: () => `${taking}n${count++}`,
      uploadId: (_, id) => `new${id}`,
    };
    const arrived = atOnce(unpack(pack, { leave: [], own: [], ...choices }, how));
    for (const [revision, text] of textsIn(arrived)) this.texts.set(revision, text);
    return this.attempt(takePack(pack, arrived, { taking, seat: this.gm }));
  }
}

/** The Mill and the Cellar below it, with one of everything that a pack can hold. */
export function mill(rules: RuleSet) {
  const table = new PrepTable(rules);
  table.monster('Mote');
  const call = {
    name: 'Call',
    when: 'turn',
    to: 'self',
    does: summons(table.idOf('monster', 'Mote')),
  };
  table.monster('Hag', { alias: 'Old woman', abilities: [call] });
  table.monster('Imp');
  table.monster('Unused');
  const spell = {
    id: 'house-swarm',
    name: 'Swarm',
    art: 'bat',
    text: 'Wings.',
    target: 'self',
    most: 1,
    does: summons('Imp'),
  };
  if (rules.id === 'x-dice') {
    const { wizard, cleric } = { wizard: [{ ...spell, level: 1 }], cleric: [] };
    table.rule({ type: 'set-table', table: 'spells', to: { wizard, cleric } });
  } else table.rule({ type: 'set-spell', spell: { ...spell, fromRank: 1 } });
  const plain = { art: 'ring', words: '', price: 9, load: 0, heals: null };
  const power = rules.id === 'x-dice' ? { power: { kind: 'scroll', spell: spell.id } } : {};
  table.rule({ type: 'save-own-item', id: null, item: { ...plain, name: 'Scroll', ...power } });
  table.rule({ type: 'save-own-item', id: null, item: { ...plain, name: 'Ring', cursed: true } });

  const [cellar, scene] = ['Cellar', 'Mill'].map((name) => {
    table.send({ type: 'new-scene', name, size: { width: 20, height: 12 } });
    const scene = table.idOf('scene', name);
    table.send({ type: 'paint', scene, paint: 'floor', shapes: [rectangle([1, 1], [18, 10])] });
    return scene;
  });
  table.send({ type: 'file-scenes', folders: [{ scene, folder: 'Valley/North' }] });
  table.send({
    type: 'link-exits',
    kind: 'stairs',
    ends: [scene, cellar].map((each) => ({ scene: each, at: [2, 2] })),
  });
  const put = (kind: string, value: unknown) =>
    table.send({ type: 'put', scene, fixture: { kind, value } });
  put('doors', { line: [9, 4, 9, 5], kind: 'secret', open: false });
  put('walls', [9, 1, 9, 4]);
  put('stairs', { line: [2, 2, 3, 2], width: 1 });
  put('props', { kind: 'brazier', at: [5.5, 8.5] });
  table.send({
    type: 'draw',
    scene,
    drawing: { form: 'label', points: [[4, 4]], ink: 'gold', text: 'Wheel' },
  });
  table.send({
    type: 'place',
    monster: table.idOf('monster', 'Hag'),
    count: 1,
    at: [14, 4],
    hidden: true,
  });
  table.send({ type: 'place', monster: 'goblin', count: 2, at: [14, 8] });
  table.send({ type: 'add-person', name: 'Marl', art: 'cowled', face: 'marl', at: [4, 6] });
  const [marl, hag] = [table.id('Marl'), table.id('Old woman')];
  table.send({ type: 'note', creature: marl, text: 'Owes the hag.' });

  table.rule({ type: 'add-shop', name: 'Flour', with: 'nothing', keeper: marl });
  table.rule({
    type: 'set-ware',
    shop: table.idOf('shop', 'Flour'),
    item: table.idOf('item', 'Scroll'),
    ware: { left: 2 },
  });
  table.rule({ type: 'make-pile', name: 'Sacks' });
  const pile = table.idOf('pile', 'Sacks');
  table.rule({ type: 'put-item', place: { pile }, item: table.idOf('item', 'Ring'), count: 1 });
  table.rule({ type: 'trap-pile', pile, trap: { ...DARTS, who: 'hero', repeats: false } });

  const write = (handout: string, title: string, text: string, folder = 'Valley') =>
    table.send({ type: 'write-handout', handout, title, text, folder });
  const links = `[her](monster:${table.idOf('monster', 'Hag')}) [Marl](creature:${marl}) [here](spot:${scene}/4,6)`;
  write(
    'story',
    'Story',
    `[[Rumours]] ${links} [Sacks](loot) [Flour](shop) [Letter](handout) [Cellar → 2](scene) [Hag](reveal) [a door](door) [a goblin](monster:goblin)`,
  );
  write('rumours', 'Rumours', '![](picture:wheel) `dice: [[Weather^sky]]`');
  write('weather', 'Weather', 'Rain.');
  write('letter', 'Letter', 'Dear Marl');
  write('about', 'About Marl', 'Tall.');
  write('other', 'Other', 'Nothing links here.');
  table.send({ type: 'pin-page', page: 'about', to: { kind: 'creature', id: marl } });
  table.send({ type: 'pin-to-map', page: 'story', scene, at: [5, 5], note: 'pin' });
  const point = (link: string, meaning: object) =>
    table.send({ type: 'point-button', scene, note: 'pin', link, meaning });
  point('[Hag](reveal)', { monsters: [hag] });
  point('[a door](door)', { door: Object.keys(table.scene('Mill').layout.doors)[0] });
  table.send({
    ...{ type: 'set-trigger', scene, trigger: 'step', name: 'Step', repeats: false },
    outline: ringOf(rectangle([11, 2], [12, 9])),
    effects: [
      { kind: 'trap', who: 'hero', ...DARTS },
      { kind: 'reveal', creatures: [hag] },
      { kind: 'passage', note: 'pin' },
    ],
  });
  return table;
}
