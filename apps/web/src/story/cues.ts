import { along, cellCentre, type Point, straightDistance } from '@dodeca/maps';
import type { CreatureView } from '@dodeca/protocol';
import type { Cue } from '../session/rule-set-ui.ts';
import type { Tabletop } from '../session/tabletop.svelte.ts';

// A link in a passage, such as [The Crypt](scene), becomes a button that does what the GM would do next.

/** In cells, from the note. */
const REACH = 15;

export const sameName = (a: string, b: string): boolean => plain(a) === plain(b);
const plain = (name: string): string => name.toLowerCase().replaceAll('’', "'").trim();

/** Copies have a number or a letter after the name. */
const foesCalled = (top: Tabletop, name: string, near: Point): CreatureView[] =>
  top.foes.filter((foe) => {
    const at = top.table.tokens[foe.id];
    const isCalled = [foe.name, foe.name.replace(/ (\d+|[A-Z]\d*)$/, '')].some((each) =>
      sameName(each, name),
    );
    return isCalled && at && straightDistance(cellCentre(at), near) <= REACH;
  });

export const sceneCue: Cue = (label, top) => {
  const [scene] =
    Object.entries(top.gm?.scenes ?? {}).find(([, { name }]) => sameName(name, label)) ?? [];
  return [
    {
      words: `Go to ${label}`,
      main: true,
      act: scene ? () => top.send({ type: 'bring-party', scene }) : null,
    },
  ];
};

export const TABLE_CUES: Record<string, Cue> = {
  scene: sceneCue,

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
      .filter(({ away }) => away <= REACH / 2)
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
