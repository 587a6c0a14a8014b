import type { CommandOf } from '@dodeca/protocol';
import { type Feature, gmOnly } from '../../kernel/feature.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { pageIn } from '../../kernel/volumes.ts';
import { keepText, textsOf } from '../../table/journal/pages.ts';
import { ownerOf } from '../../table/seats/seat.ts';
import { sceneNamed } from '../scenes/scene-named.ts';
import { arrive, textsIn } from './arriving.ts';
import { atOnce } from '../../kernel/gradual.ts';
import { layDown } from './laying.ts';
import { Lifter } from './lifting.ts';
import { prepEvents } from './taking.ts';

/** The pages that are pinned only here are copied with it. It shares all else with the original. */
function copyScene(tx: Transaction, { scene }: CommandOf<'copy-scene'>): void {
  const { rules, state, sender } = tx;
  const { name, layout } = sceneNamed(tx, scene);
  const seat = (sender ?? ownerOf(state.room))?.id ?? '';
  const lifter = new Lifter(rules, state, seat, (revisions) => textsOf(tx, revisions));
  const elsewhere = Object.entries(state.game.scenes).flatMap(([id, other]) =>
    id === scene ? [] : Object.values(other.layout.notes).map(({ page }) => page),
  );
  const pages = new Set(Object.values(layout.notes).map(({ page }) => page));
  for (const page of elsewhere) pages.delete(page);
  const things = [`scene:${scene}`, ...[...pages].map((id) => `page:${id}`)].flatMap(
    (key) => lifter.catalogue.at(key) ?? [],
  );
  // Asked for together, they are fetched together.
  textsOf(
    tx,
    things.flatMap(({ id }) => pageIn(state.room.pages, id)?.revision ?? []),
  );
  const entries = things.map((thing) => lifter.lift(thing));
  const arrived = atOnce(
    arrive({
      rules,
      state,
      entries,
      fits: true,
      fateOf: () => 'take',
      newId: () => tx.env.id(),
      uploadId: (_, id) => id,
    }),
  );
  for (const text of textsIn(arrived).values()) keepText(tx, text);
  const pins = arrived.scenes.flatMap(({ id, data }) =>
    Object.entries(data.layout.notes).map(
      ([note, { page }]) => [page, { scene: id, note }] as const,
    ),
  );
  const pinOf = new Map(pins);
  layDown(tx, arrived, { seat, cameWith: (page) => pinOf.get(page) });
  tx.label(`${name} is copied`);
}

export const prepFeature = {
  events: prepEvents,
  commands: { 'copy-scene': gmOnly(copyScene) },
} satisfies Feature;
