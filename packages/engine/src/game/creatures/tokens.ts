import { offset, restingPlace } from '@dodeca/maps';
import { type CommandOf, isMember } from '@dodeca/protocol';
import { type Feature, gmOnly } from '../../kernel/feature.ts';
import { kindName } from '../../kernel/knowledge.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { Creature } from '../../kernel/state.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { byGroup } from '../people/sides.ts';
import { playOf } from '../rules/play.ts';
import { sceneEvents } from '../scenes/events.ts';
import { sceneNamed } from '../scenes/scene-named.ts';
import { sceneOf, sceneWith } from '../scenes/scene.ts';
import { anyNamed, idsOf } from './commands.ts';
import { creatureEvents } from './events.ts';
import { FOE, place } from './placing.ts';

function copy(tx: Transaction, original: Creature, into: CommandOf<'copy'>['into']): void {
  const { id, kind, name, art, truth, sheet, side, concealed, size, face } = original;
  if (isMember(original)) refuse(`${name} is one of the party, and cannot be copied.`);
  if (original.person) refuse(`There is only one ${name}. Add another person instead.`);
  const base = kindName(original);
  const looks = truth
    ? { ...truth, name: truth.name.replace(/ \d+$/, ''), alias: base }
    : { name: base, art };
  const scene = sceneWith(tx.game, id);
  const beside = { scene, at: sceneOf(tx.game, scene).tokens[id] };
  place(
    tx,
    { id: kind, ...looks, sheet },
    1,
    { ...FOE, side, concealed, size, face },
    { ...(into && into.scene !== scene ? into : beside), asItIs: true },
  );
}

export const tokenFeature = {
  commands: {
    copy: gmOnly((tx, { creatures, into }) => {
      if (into) sceneNamed(tx, into.scene);
      for (const original of anyNamed(tx, creatures)) copy(tx, original, into);
    }),

    remove: gmOnly((tx, { creatures }) => {
      const leaving = anyNamed(tx, creatures);
      byGroup(tx, leaving, (theirs) => tx.rules.beforeRemoval?.(playOf(tx), theirs));
      tx.emit(creatureEvents, { type: 'removed', creatures: idsOf(leaving), quietly: false });
    }),

    resize: gmOnly((tx, { creatures, size }) => {
      tx.label('A token changes size');
      for (const { id: creature, benched } of anyNamed(tx, creatures)) {
        const { layout, tokens } = sceneOf(tx.game, sceneWith(tx.game, creature));
        const to = restingPlace(
          layout,
          offset(tokens[creature] ?? [0, 0], [0.1, 0.1], size % 2 === 0 ? 1 : -1),
          size,
        );
        tx.emit(creatureEvents, { type: 'token-set', creature, to: { size } });
        if (layout.grid === 'square' && !benched)
          tx.emit(sceneEvents, { type: 'moved', creature, to });
      }
    }),

    'set-face': {
      access: ({ creatures }) => ({ runs: creatures }),
      leeway: () => 'gm-away',
      decide(tx, { creatures, face }) {
        tx.label('A token’s picture changes');
        for (const { id: creature } of anyNamed(tx, creatures))
          tx.emit(creatureEvents, { type: 'token-set', creature, to: { face } });
      },
    },
  },
} satisfies Feature;
