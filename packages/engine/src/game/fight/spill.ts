// A player picks targets from what they know. Only the GM hears of the hidden creatures under an area.
import { catches, type LaidArea } from '@dodeca/maps';
import { type ActionOption, type CreatureId, inWords, strong } from '@dodeca/protocol';
import type { EventTable } from '../../kernel/events.ts';
import type { Turn } from '../../kernel/rule-set.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { byName } from '../creatures/names.ts';
import { sceneOf } from '../scenes/scene.ts';

interface Spilled {
  type: 'area-spilled';
  title: string;
  creatures: CreatureId[];
  command: unknown;
}

export const spillEvents: EventTable<Spilled> = {
  'area-spilled': {
    tell({ title, creatures, command }, lens) {
      if (!lens.gm) return null;
      const names = inWords(creatures.flatMap((id) => lens.who(id)?.name ?? []));
      return {
        line: [`${title} also covers `, strong(names), ', hidden and so far untouched'],
        warning: true,
        ...(command !== null && { spill: command }),
      };
    },
  },
};

/** Call it before the turn is carried out, which may use the option up. */
export function tellOfSpill(
  tx: Transaction,
  turn: Omit<Turn<unknown>, 'words'>,
  option: ActionOption,
  area: LaidArea | undefined,
): void {
  if (!area || !option.area) return;
  const { rules, game } = tx;
  const { layout, tokens } = sceneOf(game);
  const named = [turn.actor, ...turn.targets].map(({ id }) => id);
  const targets = Object.values(game.creatures)
    .filter(({ id, hidden, benched, sheet, size }) => {
      const at = hidden && !benched && !named.includes(id) && tokens[id];
      return at && rules.footing(sheet) === 'standing' && catches(layout, area, at, size);
    })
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
