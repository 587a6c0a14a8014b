import { seededDice } from '@dodeca/dice';
import { changedText, ChangeSet, jsonOf, openPartOf, Typist } from '@dodeca/journal';
import { LIMITS } from '@dodeca/protocol';
import { describe, expect, test } from 'vitest';
import { deadlinesOf } from '../../../game/deadlines.ts';
import { fold } from '../../../assembly/fold.ts';
import { gmShare } from '../../../formats/gm-share.ts';
import { EMPTY_TABLE } from '../../../kernel/state.ts';
import { pageIn } from '../../../kernel/volumes.ts';
import { brawl } from '../../../testing/brawl.ts';
import { TestTable } from '../../../testing/test-table.ts';
import { earlierFor } from '../access.ts';
import { changesSince, liveText } from './tail.ts';

const page = 'log';

function party() {
  const table = new TestTable(brawl);
  const [ana, ben] = [table.seat('Ana'), table.seat('Ben')];
  const typing = () => table.state.room.typing[page];
  const stored = (id = page) => pageIn(table.state.room.pages, id);
  const text = (id = page) =>
    liveText(table.texts.get(stored(id).revision), table.state.room.typing[id]);
  let batches = 0;
  const change = (spec) => ({
    type: 'type-in-page',
    page,
    version: typing().version,
    batch: `b${batches++}`,
    changes: jsonOf(ChangeSet.of(spec, text().length)),
  });
  return {
    ...{ table, ana, ben, typing, stored, text, change },
    margin: () => table.texts.get(stored().margin),
    add: (insert, by = ana) => table.do(change({ from: text().length, insert }), by),
    keep: () => deadlinesOf(table.state).forEach(({ command }) => table.try(command, null)),
    write: (handout, title, text, folder = '', by = table.gm) =>
      table.do({ type: 'write-handout', handout, title, text, folder }, by),
    show: (to, handout = page, by = table.gm) =>
      table.do({ type: 'show-handout', handout, to }, by),
    share: (on = true, by = table.gm) => table.do({ type: 'share-page', page, on }, by),
    versions: (seat) =>
      earlierFor(stored(), table.state.room.seats[seat]).map(({ revision }) =>
        table.texts.get(revision),
      ),
  };
}

function partyPage() {
  const all = party();
  all.table.do({ type: 'make-party-page', page, title: 'Log' }, all.ana);
  return all;
}

// Each sign is typed once, so it can be followed.
test.each([1, 2, 3, 4])('writers on bad links lose nothing and agree (seed %i)', (seed) => {
  const roll = seededDice(seed);
  const { table, ana, ben, typing, text, keep } = partyPage();
  const [alive, taken] = [new Set(), new Set()];
  let [signs, batches, leaps] = [0, 0, 0];
  const writers = [ana, ana, ben, table.gm].map((seat) => ({
    seat,
    typist: new Typist({ version: typing().version, text: '' }),
    shown: '',
    posted: [],
    awayUntil: 0,
  }));
  const show = (writer, changes) => (writer.shown = changedText(writer.shown, [changes]));

  function type(writer) {
    const from = roll(writer.shown.length + 1) - 1;
    const to = roll(4) === 1 ? Math.min(writer.shown.length, from + roll(5)) : from;
    const fresh = Array.from({ length: roll(6) - 1 }, () => String.fromCharCode(0x4e00 + signs++));
    for (const sign of writer.shown.slice(from, to)) alive.delete(sign);
    for (const sign of fresh) alive.add(sign);
    const insert = fresh.join('') + ['', ' ', '\n'][roll(3) - 1];
    const changes = ChangeSet.of({ from, to, insert }, writer.shown.length);
    show(writer, changes);
    writer.typist.type(changes);
  }
  function send({ typist, posted }) {
    const batch = typist.toSend(`b${batches++}`, 8);
    if (batch) posted.push({ type: 'type-in-page', page, ...batch });
  }
  function arrive({ seat, posted }) {
    const [command] = posted.splice(roll(posted.length || 1) - 1, 1);
    const answer = command && table.try(command, seat);
    if (answer?.ok) taken.add(command.batch);
    else if (answer) expect(answer.code).toBe('stale');
  }
  function hear(writer, most = roll(6)) {
    const { typist } = writer;
    const changes = changesSince(typing(), typist.version);
    for (const each of changes?.slice(0, most) ?? []) show(writer, typist.receive(each));
    if (changes) return;
    leaps++;
    const now = { version: typing().version, text: text() };
    show(writer, typist.leapTo(now, taken.has(typist.awaited)));
  }
  const reload = (writer) =>
    (writer.typist = new Typist(JSON.parse(JSON.stringify(writer.typist.kept))));

  for (let step = 0; step < 1500; step++) {
    const writer = writers[roll(writers.length) - 1];
    const deeds = [type, type, send, send, arrive, arrive, hear, hear, reload];
    if (roll(150) === 1) writer.awayUntil = step + roll(400);
    if (roll(60) === 1) keep();
    // New writers end the tail, so whoever is behind has only the text to go by.
    if (seed > 2 && step % 400 === 399)
      for (const to of [[ben, table.gm], 'everyone'])
        table.do({ type: 'show-handout', handout: page, to }, ana);
    (step < writer.awayUntil ? type : deeds[roll(deeds.length) - 1])(writer);
  }
  while (writers.some(({ typist, posted }) => !typist.isSaved || posted.length > 0))
    for (const writer of writers)
      [send, arrive, (each) => hear(each, Infinity)].map((deed) => deed(writer));

  for (const writer of writers) hear(writer, Infinity);
  expect(writers.map(({ shown }) => shown)).toEqual(writers.map(() => text()));
  const written = [...text().replace(/\s/g, '')];
  expect([...alive].filter((sign) => !written.includes(sign))).toEqual([]);
  expect(new Set(written).size).toBe(written.length);
  // A leap compares words, so it may keep a letter that was deleted from one that changed.
  if (seed > 2) expect(leaps).toBeGreaterThan(3);
  else expect(written.length).toBe(alive.size);
  expect(table.log.reduce((state, commit) => fold(brawl, state, commit), EMPTY_TABLE)).toEqual(
    table.state,
  );
});

describe('typing', () => {
  test('is refused where it does not fit, or from a seat that only reads', () => {
    const { table, ana, ben, change, add, share, text } = partyPage();
    add('Hello');
    const reason = (command, by = ben) => table.try(command, by).reason;
    expect(reason({ ...change([]), changes: [99] })).toMatch(/do not fit/);
    expect(reason({ ...change([]), version: 99 })).toMatch(/moved on/);
    expect(reason(change({ from: 0, insert: '%%he lies' }), table.gm)).toMatch(/margin/);
    const paste = 'x'.repeat(LIMITS.typedAtOnce);
    expect(reason(change({ from: 0, insert: `${paste}x` }))).toMatch(/20,000 characters/);
    for (let count = 0; count < 9; count++) add(paste);
    expect(reason(change({ from: 0, insert: paste }))).toMatch(/at most 200,000/);
    expect(reason({ type: 'share-page', page, on: false })).toMatch(/no such page/);

    const late = change({ from: 0, insert: '!' });
    share(false, ana);
    expect(reason(late)).toBe(reason({ ...late, page: 'never-was' }));
    expect([text().length, table.seatView(ben).typing]).toEqual([180_005, undefined]);
  });

  test('goes on in a pause, says nothing in the log, and leaves the listing alone until it is kept', () => {
    const { table, ben, add, keep, stored } = partyPage();
    table.do({ type: 'pause', on: true });
    const [{ pages }, lines] = [table.state.room, table.feed.gm.length];
    add('We rest', ben);
    expect(table.state.room.pages).toBe(pages);
    keep();
    expect([table.texts.get(stored().revision), stored().savedBy]).toEqual(['We rest', ben]);
    expect([table.feed.gm.length, deadlinesOf(table.state)]).toEqual([lines, []]);
  });

  test('is not lost to a rename, which also mends a link that was just typed', () => {
    const { table, add, write, show, text } = partyPage();
    write('mill', 'Mill', '', 'Lairs');
    write('spy', 'Spy', '');
    show('everyone', 'mill');
    add('[[Mill]] and [[Spy]]');
    table.do({ type: 'file-page', page: 'mill', title: 'Old Mill' });
    table.do({ type: 'file-page', page: 'spy', title: 'The miller is the spy' });
    add('!');
    expect(text()).toBe('[[Old Mill]] and [[Spy]]!');
  });

  test('is merged with a text that its author saves whole', () => {
    const { table, ana, ben, add, text, change } = partyPage();
    add('One\nTwo\nThree');
    add(' four', ben);
    const late = change({ from: 7, insert: ' late' });
    const base = { title: 'Log', text: 'One\nTwo\nThree' };
    table.do(
      { type: 'write-handout', handout: page, title: 'Log', text: 'First\nTwo\nThree', base },
      ana,
    );
    table.do(late, ben);
    expect(text()).toBe('First\nTwo late\nThree four');
  });
});

describe('versions', () => {
  test('are not made by pauses, but always before a large deletion, which any writer undoes', () => {
    const { table, ben, add, keep, change, text, stored, versions } = partyPage();
    for (const words of ['We came to the mill, ', 'and found it empty, ']) {
      add(words);
      keep();
    }
    add('but for a cat.');
    const whole = text();
    table.do(change({ from: 0, to: whole.length, insert: 'Oops' }), ben);
    keep();
    expect(versions(ben)).toEqual([whole, '']);
    add(' again');
    table.do({ type: 'restore-version', page, revision: stored().earlier[0].revision }, ben);
    expect([text(), versions(ben)[0]]).toEqual([whole, 'Oops again']);
  });

  test('from before a writer had the page are not theirs, nor are its changes', () => {
    const { table, ana, ben, write, show, share, add, change, versions, stored, typing } = party();
    write(page, 'Log', 'Draft');
    write(page, 'Log', 'Fair copy');
    show([ana]);
    share();
    add(' Ben is a fool');
    table.do(change({ from: 9, to: 23, insert: '.' }), ana);
    show([ana, ben]);
    expect([versions(ana), versions(ben), typing().tail]).toEqual([['Fair copy'], [], []]);
    const { revision } = stored().earlier[0];
    expect(table.try({ type: 'restore-version', page, revision }, ben).ok).toBe(false);
  });
});

describe('secrets', () => {
  const PREP =
    '---\ntrap: yes\n---\nSee [[Lairs/Mill]] and [[Foes/Spy|him]]. %%[[Spy]] lies%%\r\n\r\n> [!gm] Gold\r\n\r\n[Two rats](fight)';

  function opened() {
    const all = party();
    all.write('mill', 'Mill', '', 'Lairs');
    all.write('spy', 'Spy', '', 'Foes');
    all.write(page, 'Log', PREP);
    for (const id of ['mill', page]) all.show('everyone', id);
    all.share();
    return all;
  }

  test('move to the margin when a page is opened, and back when it is closed', () => {
    const { table, text, margin, add, share } = opened();
    expect(text()).toBe('See [[Mill]] and him.\n\n');
    table.do({ type: 'file-page', page: 'spy', title: 'Traitor' });
    expect(margin()).toBe(
      '---\ntrap: yes\n---\n\n%%[[Traitor]] lies%%\n\n> [!gm] Gold\n\n[Two rats](fight)',
    );
    add('![[map.png]]');
    share(false);
    expect(text()).toBe(
      '---\ntrap: yes\n---\nSee [[Mill]] and him.\n\nmap.png\n\n%%[[Traitor]] lies%%\n\n> [!gm] Gold\n\n%%\n[Two rats](fight)\n%%',
    );
  });

  test.each(['map.png.md', 'map.png/'])('a guess at %s brings no picture of the GM’s', (guess) => {
    const { text, add, share } = opened();
    add(`![[${guess}]]`);
    share(false);
    expect(text()).not.toContain('![[');
  });

  test.each(['%%', '%', '\n\n> [!gm]'])('stay secret after a player has left %j open', (mark) => {
    const { text, add, share } = opened();
    add(mark);
    share(false);
    expect(text()).toContain('lies');
    expect(openPartOf(text())).not.toMatch(/lies|Gold|rats|trap/);
  });

  test('of an earlier version stay out of the text when the GM brings that back', () => {
    const { table, text, add, stored, margin } = opened();
    const [open, notes] = [text(), margin()];
    add('More');
    table.do({ type: 'restore-version', page, revision: stored().earlier.at(-1).revision });
    expect([text(), margin()]).toEqual([open, notes]);
  });

  test('of a player keep a page from being opened', () => {
    const { table, ana, write } = party();
    write(page, 'Will', 'To Ben %%nothing%%', '', ana);
    expect(table.try({ type: 'share-page', page, on: true }, ana).reason).toMatch(
      /secret passages/,
    );
  });

  test('that players typed among themselves are not in the GM’s share of the log', () => {
    const { table, ana, ben, write, show, share, add, change, text } = party();
    write(page, 'Plan', '', '', ana);
    show([ben], page, ana);
    share(true, ana);
    add('mutiny');
    table.do(change({ from: 0, to: 6, insert: 'Dear' }), ben);
    show('everyone', page, ana);
    add(' GM');
    const log = table.log.map(gmShare(table.state.room));
    expect(JSON.stringify(log)).not.toContain('mutiny');
    const { room } = log.reduce((state, commit) => fold(brawl, state, commit), EMPTY_TABLE);
    expect([text(), room.typing]).toEqual(['Dear GM', table.state.room.typing]);
  });
});

test('the line that defines a link to a secret page goes to the margin when its page is opened', () => {
  const { write, show, share, text, margin } = party();
  write('traitor', 'Traitor', '', 'Foes');
  write(page, 'Log', 'Ask [the miller][m].\n\n[m]: Foes/Traitor.md\n[w]: https://example.com');
  show('everyone');
  share();
  expect(text()).toBe('Ask the miller.\n\n\n[w]: https://example.com');
  expect(margin()).toBe('[m]: Foes/Traitor.md');
});
