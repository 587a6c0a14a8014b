// Runs in the released commit's folder, on its source: `store-games.js DATA FIRST_SEED COUNT`.
// Bots play, and each game is stored as that version stored it. It prints a line of JSON for each.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const released = (path) => import(pathToFileURL(resolve(`${path}.ts`)).href);
const engine = await released('packages/engine/src/index');
const { botMove, oneOf } = await released('packages/engine/src/testing/bot');
const { seededDice } = await released('packages/dice/src/index');
const { openStore } = await released('packages/store/src/index');
const { RULE_SETS } = await released('apps/server/src/rule-sets');
const { ADVENTURES } = await released('apps/server/src/adventures/adventures');
const { prepare } = await released('apps/server/src/adventures/prepare');
const { hashKey } = await released('apps/server/src/secrets');
const { commitOf } = await released('apps/server/src/tables/log');

const NAMES = ['GM', 'Ana', 'Ben'];
const keyOf = (name) => `key-of-${name.toLowerCase()}`;

/** A table as `botMove` watches it. The same seed plays the same game. */
class Game {
  decisions = [];
  /** How often each kind of command was accepted. */
  tally = {};

  constructor(seed) {
    const roll = (this.roll = seededDice(seed));
    const id = () => Array.from({ length: 10 }, () => (roll(36) - 1).toString(36)).join('');
    const chance = { dice: roll, id, secret: id, now: () => 1e12 + 5000 * this.decisions.length };
    const rules = RULE_SETS[seed % 2];
    Object.assign(this, { chance, rules, chronicle: new engine.Chronicle(rules), viewers: {} });
    const opening = engine.openTable(rules, `Game ${seed}`, hashKey(keyOf(NAMES[0])), chance);
    const adventure = seed % 5 === 0 && ADVENTURES.find((each) => each.rules === rules.id);
    this.keep('open', adventure ? prepare(rules, opening, adventure, chance) : opening);
    for (const name of NAMES.slice(1))
      this.keep(
        'sit',
        engine.takeSeat(rules, this.state, { name, keyHash: hashKey(keyOf(name)) }, chance),
      );
    [this.gm] = this.seats = Object.keys(this.state.room.seats);
    if (seed % 3 === 0) return;
    const size = 'small';
    this.send({
      type: 'generate-scene',
      name: 'Deep',
      seed: `${seed}`,
      size,
      stocked: seed % 4 < 2,
    });
    this.send({ type: 'bring-party', scene: this.view().scene.id });
  }

  get state() {
    return this.decisions.at(-1).state;
  }

  get round() {
    return this.state.game.fight?.round ?? 0;
  }

  get actions() {
    return this.state.history.done.slice(-12).map(({ action }) => action);
  }

  view() {
    return (this.viewers.table ??= engine.tableViewer(this.rules, 'gm'))(this.state);
  }

  seatView(seat = this.gm, state = this.state) {
    return (this.viewers[seat] ??= engine.seatViewer(this.rules, seat))(state);
  }

  keep(kind, result) {
    if (!result.ok) return;
    this.decisions.push(result);
    this.tally[kind] = (this.tally[kind] ?? 0) + 1;
  }

  send(command, seat = this.gm) {
    this.attempt(command.type, () =>
      engine.decide(this.rules, this.state, seat, command, this.chance),
    );
  }

  /** The release throws, in deciding or in the GM's view, where an undo or a redo would take the party's scene away. */
  attempt(kind, decide) {
    try {
      const result = decide();
      if (result.ok) this.seatView(this.gm, result.state);
      this.keep(kind, result);
    } catch (error) {
      if (!/no such scene/.test(error.message)) throw error;
    }
  }

  /** As from the timeline: to any moment, or to one of the latest. */
  rewindFar() {
    const { chronicle, decisions, roll } = this;
    for (const { events, feed } of decisions.slice(chronicle.head))
      chronicle.add({ at: 0, events, feed });
    const { moments } = chronicle.outline('gm', chronicle.head);
    const past = chronicle.pastAt(moments - roll(roll(2) === 1 ? moments : Math.min(moments, 20)));
    const { state } = decisions[past.position - 1];
    this.attempt('timeline', () =>
      engine.rewindTo(this.rules, this.state, { ...past, state }, this.chance),
    );
  }
}

/** What the rule sets' own bot leaves out: the map, talk, notes, real dice and older undos. */
function aside(game) {
  const { roll, state, seats } = game;
  const { scene, creatures, tokens } = game.view();
  const [seat, on] = [oneOf(seats, roll), roll(2) === 1];
  const hero = oneOf(
    Object.values(creatures).filter(({ side }) => side === 'party'),
    roll,
  );
  const [x, y] = tokens[hero?.id] ?? [5, 5];
  const near = () => [x + roll(5) - 3, y + roll(5) - 3];
  const far = () => [roll(scene?.layout.width ?? 9) - 1, roll(scene?.layout.height ?? 9) - 1];
  const undone = oneOf(state.history.undone, roll)?.steps ?? [];
  const door = oneOf(Object.keys(scene?.layout.doors ?? {}), roll);
  const moves = [
    [{ type: 'move', creature: hero?.id, to: near() }, hero?.owner ?? game.gm],
    [{ type: 'move', creature: hero?.id, to: near() }, hero?.owner ?? game.gm],
    [{ type: 'move', creature: hero?.id, to: far() }],
    [{ type: 'swing-door', scene: scene?.id, door, open: on }],
    [{ type: 'set-fog', scene: scene?.id, revealed: on, area: { outline: [far(), far(), far()] } }],
    [{ type: 'bring-party', scene: oneOf(Object.keys(state.game.scenes), roll) }],
    [{ type: 'delete-scene', scene: oneOf(Object.keys(state.game.scenes), roll) }],
    [{ type: 'new-scene', name: 'Attic', size: { width: 14, height: 14 } }],
    [
      {
        type: 'paint',
        scene: scene?.id,
        paint: 'floor',
        shapes: [{ kind: 'circle', centre: far(), radius: 5 }],
      },
    ],
    [
      {
        type: 'fit-picture',
        scene: scene?.id,
        box: { left: 0, top: 0, right: 9 + roll(9), bottom: 12 },
      },
    ],
    [
      {
        type: 'disguise',
        creature: oneOf(Object.keys(creatures), roll),
        alias: on ? 'Shape' : null,
      },
    ],
    [{ type: 'allow-real-dice', on: roll(4) > 1 }],
    [{ type: 'use-real-dice', on }, seat],
    [{ type: 'say', text: oneOf(['Look [[1d6]]', '/w Ana psst', '/gmroll 1d20'], roll) }, seat],
    [{ type: 'write-handout', handout: `by-${seat}`, title: 'Plan', text: `${roll(99)}` }, seat],
    [{ type: 'show-handout', handout: `by-${seat}`, to: on ? 'everyone' : [seats[1]] }, seat],
    [{ type: 'undo', action: oneOf(game.actions, roll) }],
    [{ type: 'undo', action: oneOf(state.history.done, roll)?.action }],
    [{ type: 'redo', action: oneOf(undone, roll)?.action }],
  ];
  if (scene && roll(60) === 1) {
    const picture = { scene: scene.id, id: game.chance.id(), width: 700, height: 700 };
    game.keep('picture', engine.addPicture(game.rules, state, picture, game.chance));
  }
  const [command, sender] = oneOf(moves, roll);
  if (!Object.values(command).includes(undefined)) game.send(command, sender);
}

function play(seed) {
  const game = new Game(seed);
  const { roll } = game;
  // One in ten outlasts the list of steps that can be undone.
  const long = seed % 10 === 7;
  for (let turn = 0; turn < (long ? 900 : 180); turn++) {
    if (roll(long ? 150 : 50) === 1) game.rewindFar();
    else if (roll(5) <= 2) aside(game);
    else {
      const { command, seat } = botMove(game, roll, (creature) => ({
        type: oneOf(['hurt', 'heal'], roll),
        creature,
        amount: roll(9),
      }));
      game.send(command, seat);
    }
  }
  return game;
}

const [dataDir, first, count] = process.argv.slice(2);
const store = await openStore({ dataDir });
for (let seed = Number(first); seed < Number(first) + Number(count); seed++) {
  const { decisions, chance, state, tally } = play(seed);
  const [table, commits] = [
    `game-${seed}`,
    decisions.map((each) => commitOf(each, null, { chance })),
  ];
  await store.append(table, 0, commits);
  await store.saveSnapshot(table, { head: commits.length, format: 1, state, logBytes: 0 });
  const keys = [...NAMES.map(keyOf), state.room.links.spectator];
  console.log(JSON.stringify({ table, keys, tally, game: state.game }));
}
await store.close();
