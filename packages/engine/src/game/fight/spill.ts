// A player picks targets from what they know. Only the GM hears of the hidden creatures under an area.
import { catches } from '@dodeca/maps';
import {
  type ActionOption,
  type CommandOf,
  type CreatureId,
  inWords,
  opposes,
  strong,
} from '@dodeca/protocol';
import type { EventTable } from '../../kernel/events.ts';
import type { Plan } from '../../kernel/fight.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { Turn } from '../../kernel/rule-set.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { byName } from '../creatures/names.ts';
import { sceneOf } from '../scenes/scene.ts';
import { laidAt } from './targets.ts';

interface Spilled {
  type: 'area-spilled';
  title: string;
  creatures: CreatureId[];
  command: unknown;
}

interface Included {
  type: 'spill-included';
  entry: string;
  creatures: CreatureId[];
}

export const spillEvents: EventTable<Spilled | Included> = {
  'spill-included': {
    evolve({ game }, { entry, creatures }) {
      for (const each of creatures.flatMap((id) => game.creatures[id] ?? []))
        (each.includedIn ??= []).push(entry);
    },
  },
  'area-spilled': {
    tell({ title, creatures, command }, lens) {
      if (!lens.gm) return null;
      const names = inWords(creatures.flatMap((id) => lens.who(id)?.name ?? []));
      return {
        line: [`${title} also covers `, strong(names), ', hidden and so far untouched'],
        warning: true,
        ...(command !== null && { spill: { creatures, command } }),
      };
    },
  },
};

/** Call it before the turn is carried out, which may use the option up. */
export function tellOfSpill(
  tx: Transaction,
  turn: Omit<Turn<unknown>, 'words'>,
  option: ActionOption,
  { area: laid, aim = null }: Partial<Pick<Plan, 'area' | 'aim'>>,
): void {
  const { rules, game } = tx;
  if (!option.area || !game.mapShown) return;
  const area = aim ? laidAt(game, turn.actor, option.area, turn.targets[0]) : laid;
  if (!area) return;
  const { layout, tokens } = sceneOf(game);
  const named = [turn.actor, ...turn.targets].map(({ id }) => id);
  const targets = Object.values(game.creatures)
    .filter(({ id, hidden, benched, sheet, size }) => {
      const at = hidden && !benched && !named.includes(id) && tokens[id];
      return at && rules.footing(sheet) === 'standing' && catches(layout, area, at, size);
    })
    // An aim picks only enemies.
    .filter((each) => !aim || opposes(each, turn.actor))
    .sort(byName);
  if (targets.length === 0) return;
  const title = `${turn.actor.name}’s ${option.name}`;
  const command = rules.spillCommand?.(game, { ...turn, targets }) ?? null;
  tx.label(title);
  tx.emit(spillEvents, {
    type: 'area-spilled',
    title,
    creatures: targets.map(({ id }) => id),
    command,
  });
}

export function include(tx: Transaction, sent: CommandOf<'include'>): void {
  const { entry, creatures, command } = sent;
  const done = creatures
    .map((id) => tx.creature(id))
    .find((each) => each.includedIn?.includes(entry));
  if (done) refuse(`${done.name} has been included already.`, 'stale');
  tx.emit(spillEvents, { type: 'spill-included', entry, creatures });
  tx.engine.decide(tx, { type: 'rules', command });
  // A correction undoes the mark too, and has to make it again.
  tx.cause = { actor: null, targets: [], command: sent };
}
