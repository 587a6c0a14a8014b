import { cellAt, cellCentre, type Meaning, type Point } from '@dodeca/maps';
import { type CreatureId, type CreatureView, isFoe, type SceneView } from '@dodeca/protocol';
import { bringing } from '../../map/scenes/bring.ts';
import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';
import type { Cue, CueButton, CueSite } from '../rule-set-ui.ts';
import { type Guess, guessDoor, guessMonsters } from './meaning.ts';
import { isIn, ROOM, storyOf } from './story.ts';

// A link in a page, such as [The Crypt](scene), becomes a button that does what the GM would do next.

export const sameName = (a: string, b: string): boolean => plain(a) === plain(b);
const plain = (name: string): string => name.toLowerCase().replaceAll('’', "'").trim();

export const unable = (words: string, problem: string): CueButton[] => [
  { words, act: null, problem },
];

/** The button for the one thing that has a name, or else one that says why there is none. */
export function forNamed<Thing>(
  words: string,
  { kind, name, found }: { kind: string; name: string; found: Thing[] },
  button: (thing: Thing) => Omit<CueButton, 'words'>,
): CueButton[] {
  const [thing] = found;
  if (thing === undefined) return unable(words, `No ${kind} is called “${name}”.`);
  if (found.length > 1) return unable(words, `More than one ${kind} is called “${name}”.`);
  return [{ words, ...button(thing) }];
}

/** A guess is stored as it is acted on, so that the button never comes to mean something else. */
function settle(top: Tabletop, { scene, passage, link }: CueSite, meaning: Meaning): void {
  if (scene && passage && !passage.meanings?.[link])
    void top.send({ type: 'point-button', scene: scene.id, note: passage.id, link, meaning });
}

/** For a button that means something on the map of the open scene. */
const onMap =
  (cue: (label: string, top: Tabletop, site: MapSite) => CueButton[]): Cue =>
  (label, top, { scene, elsewhere, ...site }) => {
    if (elsewhere) return unable(label, `This page is pinned in ${elsewhere}. Open that scene.`);
    return scene ? cue(label, top, { ...site, scene }) : unable(label, 'No scene is open.');
  };

type MapSite = CueSite & { scene: SceneView };

/** Copies have a number or a letter after the name. */
const isCalled = (foe: CreatureView, name: string): boolean =>
  [foe.name, foe.trueName ?? foe.name]
    .flatMap((each) => [each, each.replace(/ (\d+|[A-Z]\d*)$/, '')])
    .some((each) => sameName(each, name));

/**
 * `button` gets those of the monsters that are still there, and none once all are gone. With no
 * `name`, the words fit any monster.
 */
function forMonsters(
  words: string,
  { top, site, name }: { top: Tabletop; site: MapSite; name?: string },
  button: (foes: CreatureView[], place: Point | undefined) => Omit<CueButton, 'words'>,
): CueButton[] {
  const { scene, passage, link } = site;
  const stored = passage?.meanings?.[link];
  const pointed = stored && 'monsters' in stored ? stored : undefined;
  const places = top.strangers.flatMap((foe): [CreatureId, Point][] => {
    const at = top.table.tokens[foe.id];
    return at && (name === undefined || isCalled(foe, name)) ? [[foe.id, at]] : [];
  });
  const { ids, sure }: Guess = pointed
    ? { ids: pointed.monsters, sure: true }
    : guessMonsters(scene, passage, places);
  const foes = top.strangers.filter(({ id }) => ids.includes(id));
  const pointing = {
    at: name === undefined ? ('fight' as const) : ('monsters' as const),
    chosen: foes.map(({ id }) => id),
    place: pointed?.place,
  };
  if (!sure) {
    const none = `No monster${name === undefined ? '' : ` called “${name}”`} is in this ${passage ? 'room' : 'scene'}.`;
    return [{ words, act: null, pointing, problem: ids.length > 0 ? 'Which monsters?' : none }];
  }
  const { act, ...rest } = button(foes, pointed?.place);
  const settled = (): unknown => (settle(top, site, { monsters: ids }), act?.());
  return [{ words, ...rest, pointing, act: act && settled }];
}

/** "Tallow End → 2" goes on to the passage whose title begins so. */
export const sceneCue: Cue = (label, top, { warn }) => {
  const [name = '', start] = label.split(/ *(?:→|->) */);
  const found = Object.entries(top.gm?.scenes ?? {}).filter(([, card]) =>
    sameName(card.name, name),
  );
  async function go(scene: string): Promise<void> {
    if (!(await top.send(bringing(top, { scene }))).ok || !start) return;
    // "1" is not the start of "10".
    const passage = storyOf(top.table.scene).find(
      ({ title }) =>
        title.startsWith(start) && !/^\d\d/.test(start.slice(-1) + title.slice(start.length)),
    );
    if (passage) await top.send(bringing(top, { scene, at: cellAt(passage.at) }));
    else warn(`${name} has no passage that begins with “${start}”.`);
  }
  return forNamed(`Go to ${name}`, { kind: 'scene', name, found }, ([scene]) => ({
    main: true,
    act: () => go(scene),
  }));
};

export const TABLE_CUES: Record<string, Cue> = {
  scene: sceneCue,

  fight: onMap((label, top, site) =>
    forMonsters(label, { top, site }, (foes, place) => {
      const { scene, passage } = site;
      const standing = foes.filter((each) => isFoe(each) && each.footing === 'standing');
      const at = place ?? (passage && cellAt(passage.at));
      async function start(): Promise<void> {
        const isHere = ({ id }: CreatureView): boolean => {
          const cell = top.table.tokens[id];
          return !at || (!!cell && isIn(scene.layout, { at: cellCentre(at) }, cell, ROOM));
        };
        if (top.gm?.partyScene !== scene.id || !top.heroes.every(isHere)) {
          if (!(await top.send(bringing(top, { scene: scene.id, ...(at && { at }) }))).ok) return;
        }
        if (!(await top.send({ type: 'start-fight' })).ok) return;
        // A fight starts with those whom the party sees, and some may be round a corner.
        const creatures = standing.flatMap(({ id, concealed }) =>
          concealed || top.fight?.combatants[id] ? [] : id,
        );
        if (creatures.length > 0) await top.send({ type: 'set-fighting', creatures, on: true });
      }
      const done = standing.length === 0;
      return { main: true, done, act: done || top.fight ? null : start };
    }),
  ),

  tool: (label, _top, { tools, panels }) =>
    forNamed(
      label,
      { kind: 'tool', name: label, found: tools.filter((name) => sameName(name, label)) },
      (name) => ({ act: () => (panels.tool = name) }),
    ),

  handout(label, top, { panels, pages, scene }) {
    const pinned = Object.values(scene?.notes ?? {}).map(({ page }) => page);
    const named = pages.filter(([, { title }]) => sameName(title, label));
    // A room is often called as its handout is.
    const found = named.length > 1 ? named.filter(([id]) => !pinned.includes(id)) : named;
    return forNamed(
      `Show: ${label}`,
      { kind: 'page of yours', name: label, found },
      ([handout, { shownTo }]) => ({
        done: shownTo === 'everyone',
        act() {
          if (shownTo !== 'everyone')
            void top.send({ type: 'show-handout', handout, to: 'everyone' });
          panels.openPage(handout);
        },
      }),
    );
  },

  door: onMap((label, top, site) => {
    const { scene, passage, link } = site;
    const pointed = passage?.meanings?.[link];
    const { ids, sure }: Guess =
      pointed && 'door' in pointed
        ? { ids: [pointed.door], sure: true }
        : guessDoor(scene, passage, label);
    const [words, [id = '']] = [`Open ${label}`, ids];
    const door = scene.layout.doors[id];
    const pointing = { at: 'door' as const, chosen: door && ids.length === 1 ? ids : [] };
    if (!sure || !door) {
      const none = sure
        ? 'That door is gone.'
        : `This ${passage ? 'room' : 'scene'} has no such door.`;
      return [{ words, act: null, pointing, problem: door ? 'Which door?' : none }];
    }
    function open(): Promise<unknown> {
      settle(top, site, { door: id });
      return top.send({ type: 'swing-door', scene: scene.id, door: id, open: true });
    }
    return [{ words, pointing, done: door.open, act: door.open ? null : open }];
  }),

  reveal: onMap((name, top, site) =>
    forMonsters(`Reveal: ${name}`, { top, site, name }, (foes) => {
      if (foes.length === 0) return { act: null, problem: 'It is no longer on the map.' };
      const creatures = foes.flatMap(({ id, concealed }) => (concealed ? id : []));
      const done = creatures.length === 0;
      return { done, act: done ? null : () => top.send({ type: 'hide', creatures, on: false }) };
    }),
  ),

  leave: onMap((name, top, site) =>
    forMonsters(`${name} leaves`, { top, site, name }, (foes) => {
      const creatures = foes.map(({ id }) => id);
      const done = creatures.length === 0;
      return { done, act: done ? null : () => top.send({ type: 'remove', creatures }) };
    }),
  ),
};
