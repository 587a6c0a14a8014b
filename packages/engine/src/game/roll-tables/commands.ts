import { markOfTable, outlineOfTable } from '@dodeca/journal';
import type { CommandOf, SeatId, Telling } from '@dodeca/protocol';
import type { EventTable } from '../../kernel/events.ts';
import { anySeat, evenIfPaused, type Feature, gmOnly } from '../../kernel/feature.ts';
import { groupName, isSplit } from '../../kernel/groups.ts';
import type { Page } from '../../kernel/page.ts';
import { readersOf } from '../../kernel/readers.ts';
import { refuse } from '../../kernel/refusal.ts';
import { senderOf } from '../../kernel/sender.ts';
import type { Seat } from '../../kernel/state.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { standingOf } from '../../table/journal/access.ts';
import { NOT_YOURS } from '../../table/journal/pages.ts';
import { gmsOf } from '../../table/seats/seat.ts';
import { bestiaryEntry } from '../creatures/commands.ts';
import { FOE, place, whereGroupIs } from '../creatures/placing.ts';
import { sceneNamed } from '../scenes/scene-named.ts';
import { draw, type Drawn, sourceOf } from './drawing.ts';
import { findsIn } from './finds.ts';
import { tellDrawn } from './wording.ts';

type RollTableEvent =
  | { type: 'table-rolled'; seat: SeatId; page: string; totals: number[] }
  | { type: 'finds-placed'; key: string };

const rollTableEvents: EventTable<RollTableEvent> = {
  'table-rolled': {},
  'finds-placed': {
    evolve({ game }, { key }) {
      game.placedFinds ??= {};
      game.placedFinds[key] = true;
    },
  },
};

function rollOnTable(tx: Transaction, command: CommandOf<'roll-on-table'>): void {
  const { page, table: index, outline, secretly = false } = command;
  const [roller, { state, rules, group }] = [senderOf(tx), tx];
  const source = sourceOf(tx, page) ?? refuse(NOT_YOURS);
  const table = source.tables.find((each) => each.index === index);
  if (!table || (outline && outline !== outlineOfTable(table)))
    refuse('The saved page has no such table to roll on. It may just have changed.', 'stale');
  if (index < 0 && !secretly)
    refuse('That table is in a secret passage, so it can only be rolled on in secret.');

  const drawing = draw(tx, source, table);
  const { open } = drawing;
  const isGm = roller.role === 'gm';
  const own = isGm || secretly ? drawing.whole() : open;
  const totals = own.throws.map(({ roll }) => roll.total);
  const finds = findsIn(rules, tx.game.world, own.phrases);
  const cameUp = { table: markOfTable(page, index), total: totals[0] ?? 0 };
  const where = isSplit(state.game) && { group: groupName(state.game, group) };

  // The GMs share one log and may look at a player's, so a page is named only if they all have it.
  function toldTo(seat: Seat | undefined, drawn: Drawn): Telling {
    const standingTo = standingOf(state.room, { seat, secrets: false });
    const has = (each: Page): boolean => standingTo(each) !== null;
    return { ...tellDrawn(drawn, roller, secretly, has), cameUp, ...where };
  }

  const hearers = secretly ? [] : readersOf(state, group);
  const toGm = { ...toldTo(gmsOf(state.room)[0], own), ...(finds && { finds }) };
  // All get the same, or they could tell that some have been shown the page.
  const toParty = toldTo(undefined, open);
  tx.emit(rollTableEvents, { type: 'table-rolled', seat: roller.id, page, totals });
  tx.tell((listener) => (listener === 'gm' ? toGm : hearers.includes(listener) ? toParty : null));
  if (secretly && !isGm)
    tx.tellings.confide({ channels: [`seat:${roller.id}`], telling: toldTo(roller, own) });
}

/** The mark is in the game, so an undo offers them again. */
function markPlaced(tx: Transaction, entry: string, list: 'monsters' | 'treasure'): void {
  const key = `${entry} ${list}`;
  if (tx.state.game.placedFinds?.[key]) refuse('That has been placed already.', 'stale');
  tx.emit(rollTableEvents, { type: 'finds-placed', key });
}

export const rollTableFeature = {
  events: rollTableEvents,
  commands: {
    'roll-on-table': evenIfPaused(anySeat(rollOnTable)),

    'place-found-monsters': gmOnly((tx, { entry, monsters, hidden, scene }) => {
      markPlaced(tx, entry, 'monsters');
      if (scene) sceneNamed(tx, scene);
      const where = scene ? { scene } : { at: whereGroupIs(tx.game) };
      for (const { id, count } of monsters)
        place(tx, bestiaryEntry(tx, id), count, { ...FOE, concealed: hidden }, where);
      tx.label('Place the monsters of a roll');
    }),

    'place-found-treasure': gmOnly((tx, { entry, treasure, hidden }) => {
      const treasury = tx.rules.treasury ?? refuse('This game has no treasure.');
      markPlaced(tx, entry, 'treasure');
      tx.engine.decide(tx, { type: 'rules', command: treasury.pileCommand(treasure, !hidden) });
      tx.label('Place the treasure of a roll');
    }),
  },
} satisfies Feature;
