// Laying entries down at a table, as if the GM had just made them.
import type { SeatId, Trigger } from '@dodeca/protocol';
import { copyOf } from '../../kernel/events.ts';
import type { Page } from '../../kernel/page.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { RuleSet } from '../../kernel/rule-set.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { newPage, setPages } from '../../table/journal/pages.ts';
import { exitEvents } from '../exits/events.ts';
import { playOf } from '../rules/play.ts';
import { makeScene } from '../scenes/commands.ts';
import { sceneEvents } from '../scenes/events.ts';
import { holdIfOpen } from '../scenes/pictures.ts';
import { triggerEvents } from '../triggers/events.ts';
import type { Arrived } from './arriving.ts';
import { catalogueAt } from './catalogue.ts';
import { barToEffect } from './checking.ts';
import { layCreatures } from './creatures.ts';
import type { PackedScene, PrepEntry } from './format.ts';

/** A trap or a roll that these rules lack leaves the GM a word, to rule on it by hand. */
const withinRules = (rules: RuleSet, trigger: Trigger): Trigger => ({
  ...trigger,
  effects: trigger.effects.map((effect) =>
    barToEffect(rules, effect)
      ? { kind: 'tell', words: effect.kind === 'trap' ? `A trap: ${effect.name}` : 'A roll' }
      : effect,
  ),
});

function layScene(
  tx: Transaction,
  { id: scene, data }: PrepEntry<PackedScene>,
  seat: SeatId,
): void {
  const { name, layout, fog, dark, creatures, exits, triggers, ...rest } = copyOf(data);
  makeScene(tx, { name, layout, fog, dark }, scene);
  if (Object.keys(rest).length > 0) tx.emit(sceneEvents, { type: 'scene-set', scene, to: rest });
  holdIfOpen(tx, scene);
  layCreatures(tx, scene, Object.entries(creatures), seat);
  for (const [id, exit] of Object.entries(exits))
    tx.emit(exitEvents, { type: 'exit-set', scene, id, exit });
  for (const [id, each] of Object.entries(triggers))
    tx.emit(triggerEvents, {
      type: 'trigger-set',
      scene,
      id,
      trigger: withinRules(tx.rules, each),
    });
}

interface Laying {
  /** The GM whose notes those on creatures become. */
  seat: SeatId;
  cameWith(page: string): Page['cameWith'];
}

/** The GM is left looking at the last of the scenes. */
export function layDown(tx: Transaction, { things, scenes, pages }: Arrived, how: Laying): void {
  const table = catalogueAt(tx.rules, tx.state, true);
  const late = [...things, ...scenes, ...pages].find(({ kind, data: { name } }) =>
    table.find({ kind, name }),
  );
  if (late) refuse(`Something has just been named ${late.data.name}. Try again.`, 'stale');

  for (const [name, kind] of Object.entries(tx.rules.prep?.kinds ?? {})) {
    const some = things.filter((entry) => entry.kind === name);
    if (some.length > 0)
      kind.lay(
        playOf(tx),
        some.map(({ id, data }) => [id, data]),
      );
  }
  for (const scene of scenes) layScene(tx, scene, how.seat);
  const made = pages.map(
    ({ id, data: { name: title, folder, about }, wording }): [string, Page] => [
      id,
      {
        ...newPage(tx, { title, folder, ...wording }),
        ...(about && { about }),
        cameWith: how.cameWith(id),
      },
    ],
  );
  setPages(tx, Object.fromEntries(made));
}
