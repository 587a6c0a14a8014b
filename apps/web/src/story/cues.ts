import { along, cellAt, cellCentre, type Point, straightDistance } from '@dodeca/maps';
import type { CreatureView } from '@dodeca/protocol';
import type { Cue } from '../session/rule-set-ui.ts';
import type { Tabletop } from '../session/tabletop.svelte.ts';
import { isIn, ROOM, storyOf } from './story.ts';

// A link in a passage, such as [The Crypt](scene), becomes a button that does what the GM would do next.

export const sameName = (a: string, b: string): boolean => plain(a) === plain(b);
const plain = (name: string): string => name.toLowerCase().replaceAll('’', "'").trim();

/** Copies have a number or a letter after the name. */
const foesCalled = (top: Tabletop, name: string, near: Point): CreatureView[] =>
  top.foes.filter((foe) => {
    const at = top.table.tokens[foe.id];
    const isCalled = [foe.name, foe.name.replace(/ (\d+|[A-Z]\d*)$/, '')].some((each) =>
      sameName(each, name),
    );
    return isCalled && at && straightDistance(cellCentre(at), near) <= ROOM;
  });

/** "Tallow End → 2" goes on to the passage whose title begins so. */
export const sceneCue: Cue = (label, top) => {
  const [name = '', title] = label.split(/ *(?:→|->) */);
  const [scene] =
    Object.entries(top.gm?.scenes ?? {}).find(([, card]) => sameName(card.name, name)) ?? [];
  async function go(to: string): Promise<void> {
    await top.send({ type: 'bring-party', scene: to });
    const passage = storyOf(top.table.scene).find((each) => title && each.title.startsWith(title));
    if (passage) await top.send({ type: 'bring-party', scene: to, at: cellAt(passage.at) });
  }
  return [{ words: `Go to ${name}`, main: true, act: scene ? () => go(scene) : null }];
};

export const TABLE_CUES: Record<string, Cue> = {
  scene: sceneCue,

  fight(label, top, at) {
    const { scene, tokens } = top.table;
    if (!scene) return [];
    const isHere = ({ id }: CreatureView): boolean =>
      tokens[id] !== undefined && isIn(scene.layout, { at }, tokens[id], ROOM);
    const isOver = !top.foes.some((foe) => foe.footing === 'standing' && isHere(foe));
    async function start(where: string): Promise<void> {
      // From the doorway, some of the monsters could be out of sight, and so left out.
      if (!top.heroes.every(isHere))
        await top.send({ type: 'bring-party', scene: where, at: cellAt(at) });
      await top.send({ type: 'start-fight' });
    }
    return [
      {
        words: label,
        main: true,
        done: isOver,
        act: isOver || top.fight ? null : () => start(scene.id),
      },
    ];
  },

  tool: (label, top) => [{ words: label, act: () => (top.tool = label) }],

  handout(label, top) {
    const [handout, found] =
      Object.entries(top.handouts).find(([, { title }]) => sameName(title, label)) ?? [];
    function show(id: string): void {
      if (found?.shownTo !== 'everyone')
        void top.send({ type: 'show-handout', handout: id, to: 'everyone' });
      top.handout = id;
    }
    return [
      {
        words: `Show: ${label}`,
        done: found?.shownTo === 'everyone',
        act: handout ? () => show(handout) : null,
      },
    ];
  },

  door(label, top, near) {
    const { scene } = top.table;
    const [door] = Object.entries(scene?.layout.doors ?? {})
      .filter(([, { kind, open }]) => kind !== 'door' && !open)
      .map(([id, { line }]) => ({ id, away: straightDistance(along(line, 0.5), near) }))
      .filter(({ away }) => away <= ROOM / 2)
      .sort((a, b) => a.away - b.away);
    const act =
      door && scene
        ? () => top.send({ type: 'swing-door', scene: scene.id, door: door.id, open: true })
        : null;
    return [{ words: `Open ${label}`, done: !door, act }];
  },

  reveal(label, top, near) {
    const creatures = foesCalled(top, label, near).flatMap(({ id, concealed }) =>
      concealed ? id : [],
    );
    const act =
      creatures.length > 0 ? () => top.send({ type: 'hide', creatures, on: false }) : null;
    return [{ words: `Reveal: ${label}`, done: !act, act }];
  },

  leave(label, top, near) {
    const creatures = foesCalled(top, label, near).map(({ id }) => id);
    const act = creatures.length > 0 ? () => top.send({ type: 'remove', creatures }) : null;
    return [{ words: `${label} leaves`, done: !act, act }];
  },
};
