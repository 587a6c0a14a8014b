import type { CommandOf } from '@dodeca/protocol';
import { type Feature, gmOnly } from '../../kernel/feature.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { textsOf } from '../../table/journal/pages.ts';
import { ownerOf } from '../../table/seats/seat.ts';
import { sceneNamed } from '../scenes/scene-named.ts';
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
    things.flatMap(({ id }) => state.room.pages[id]?.revision ?? []),
  );
  layDown(tx, {
    entries: things.map((thing) => lifter.lift(thing)),
    fits: true,
    fateOf: () => 'take',
    seat,
    uploadId: (_, id) => id,
    cameWith(page, [copy]) {
      const [note] =
        Object.entries(copy?.data.layout.notes ?? {}).find(([, pin]) => pin.page === page) ?? [];
      return { scene: copy?.id ?? '', note: note ?? '' };
    },
  });
  tx.label(`${name} is copied`);
}

export const prepFeature = {
  events: prepEvents,
  commands: { 'copy-scene': gmOnly(copyScene) },
} satisfies Feature;
