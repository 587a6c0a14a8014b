import {
  filingOf,
  type PackedCreature,
  type PackedPage,
  type PackedScene,
  pinOf,
  type RuleSet,
} from '@dodeca/engine';
import {
  furnished,
  landscaped,
  type Layout,
  layoutOf,
  openCountry,
  type Pin,
  ringOf,
  type Scale,
  withChunks,
} from '@dodeca/maps';
import { type Exit, sameJson, type Trigger, type TriggerEffect } from '@dodeca/protocol';
import type { Adventure, Chapter, Effect, Lair, Passage, Person } from './adventure.ts';

/** "Marl’s Stores" is `marls-stores`. */
export const idOf = (name: string): string =>
  name
    .normalize('NFD')
    .toLowerCase()
    .replace(/[’'\p{M}]/gu, '')
    .match(/[a-z0-9]+/g)
    ?.join('-')
    .slice(0, 64) ?? '';

function missing(what: string): never {
  throw new Error(`An adventure refers to ${what}, which it does not have.`);
}

const idsOf = (chapter: Chapter, some: Lair | Person): string[] =>
  'name' in some ? [idOf(some.name)] : some.at.map((at) => idOf(`${at.join(' ')} ${chapter.name}`));

function looksOf(
  rules: RuleSet,
  { monsters }: Adventure,
  monster: string,
): Pick<PackedCreature, 'monster' | 'name' | 'art' | 'alias'> {
  const own = monsters.find(({ name }) => name === monster);
  if (own) {
    const { name, picture: art, alias } = own as { name: string; picture?: string; alias?: string };
    return { monster: idOf(name), name, art, alias };
  }
  const listed = rules.bestiary(rules.newWorld).find(({ id }) => id === monster);
  const { name, art, alias } = listed ?? missing(`the monster ${monster}`);
  return { monster, name, art, alias };
}

function creaturesOf(
  rules: RuleSet,
  adventure: Adventure,
  chapter: Chapter,
): PackedScene['creatures'] {
  const monsters = (chapter.lairs ?? []).flatMap((lair) => {
    const { monster, at: places, ...manner } = lair;
    const [ids, looks] = [idsOf(chapter, lair), looksOf(rules, adventure, monster)];
    return places.map((at, index): [string, PackedCreature] => [
      ids[index] ?? '',
      { side: 'foes', ...manner, ...looks, at },
    ]);
  });
  const people = (chapter.people ?? []).map(
    ({ at: [at], numbers, ...person }): [string, PackedCreature] => {
      const monster = numbers && looksOf(rules, adventure, numbers).monster;
      return [idOf(person.name), { side: 'neutral', ...person, person: true, monster, at }];
    },
  );
  return Object.fromEntries([...monsters, ...people]);
}

function exitsOf({ exits = [] }: Adventure, chapter: Chapter): PackedScene['exits'] {
  const ends = exits.flatMap(({ kind, ends }, pair) =>
    ends.flatMap(({ scene, ...end }, index): [string, Exit][] => {
      const to = { scene: idOf(ends[1 - index]?.scene.name ?? ''), exit: `${pair}-${1 - index}` };
      return scene === chapter ? [[`${pair}-${index}`, { kind, way: 'open', ...end, to }]] : [];
    }),
  );
  return Object.fromEntries(ends);
}

function countryOf(
  plan: Chapter['plan'],
  landscape: NonNullable<Chapter['landscape']>,
  scale?: Scale,
): Layout {
  const open = openCountry(plan, scale !== undefined);
  const ground = landscape.reduce(
    (ground, [paint, ...shapes]) =>
      withChunks(ground, landscaped({ ...open, ground }, paint, shapes)),
    open.ground,
  );
  return { ...open, ...furnished(plan, ground), grid: open.grid, ...(scale && { scale }) };
}

/** A chapter as a scene, and its notes as pages by their ids. */
export function sceneOf(
  rules: RuleSet,
  adventure: Adventure,
  chapter: Chapter,
): { scene: PackedScene; pages: [string, PackedPage][] } {
  const {
    plan,
    notesIn,
    landscape,
    regionAt,
    pins = [],
    lairs,
    people,
    pointers = [],
    triggers = [],
    dark = false,
    ...rest
  } = chapter;
  const layout = landscape ? countryOf(plan, landscape, regionAt) : layoutOf(plan);
  const written = (plan.notes ?? []).map((note) => {
    const { title, folder } = filingOf(note.text, chapter.name);
    const page = { name: title, folder: notesIn ?? folder, text: note.text };
    return { title, page, pin: pinOf(note, idOf(`${title} ${chapter.name}`)) };
  });
  const pinned = pins.map(({ page: title, ...pin }): { title: string; pin: Pin } => {
    if (!adventure.pages.some((each) => each.title === title)) missing(`the page ${title}`);
    return { title, pin: { ...pin, page: idOf(title) } };
  });
  const notes = [...written, ...pinned];
  const noteAt = (passage: Passage): string => {
    const index = notes.findIndex(
      ({ title }) => title === passage || title.startsWith(`${passage}.`),
    );
    return index < 0 ? missing(`passage ${passage} of ${chapter.name}`) : String(index);
  };
  const all = (some: (Lair | Person)[]): string[] => some.flatMap((each) => idsOf(chapter, each));

  layout.notes = Object.fromEntries(
    notes.map(({ pin }, index) => [index, { ...pin, meanings: {} }]),
  );
  for (const { passage, link, ...meant } of pointers) {
    const [door] =
      Object.entries(layout.doors).find(
        ([, each]) => 'door' in meant && sameJson(each, meant.door),
      ) ?? [];
    const meaning =
      'door' in meant
        ? { door: door ?? missing(`the door of ${link}`) }
        : { ...meant, monsters: all(meant.monsters) };
    Object.assign(layout.notes[noteAt(passage)]?.meanings ?? {}, { [link]: meaning });
  }

  function effectOf(effect: Effect): TriggerEffect {
    if (effect.kind === 'reveal') return { kind: 'reveal', creatures: all(effect.monsters) };
    return effect.kind === 'passage' ? { kind: 'passage', note: noteAt(effect.passage) } : effect;
  }
  const wired = triggers.map(
    ({ area, repeats = false, effects, ...trigger }, index): [number, Trigger] => [
      index,
      { ...trigger, outline: [...ringOf(area)], repeats, effects: effects.map(effectOf) },
    ],
  );

  return {
    scene: {
      ...rest,
      dark,
      layout,
      creatures: creaturesOf(rules, adventure, chapter),
      exits: exitsOf(adventure, chapter),
      triggers: Object.fromEntries(wired),
    },
    pages: written.map(({ pin, page }) => [pin.page, page]),
  };
}
