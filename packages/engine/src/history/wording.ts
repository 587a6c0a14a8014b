import { type ActionId, strong, type Telling } from '@dodeca/protocol';
import type { Listener } from '../kernel/readers.ts';
import { wasTold } from '../kernel/steps/heard.ts';
import { actionsOf, labelOf, type RecordedStep, type Undoing } from '../kernel/steps/step.ts';

export type Wording = (listener: Listener) => Telling | null;

const counted = (actions: number): string => (actions > 1 ? `${actions} actions` : 'an action');

/** The entry that strikes these steps' entries out, or brings them back. */
export const wordingOf =
  (steps: RecordedStep[], undone: boolean, does?: string): Wording =>
  (listener) => {
    const actions = actionsOf(steps.filter((step) => wasTold(step, listener)));
    if (!actions[0]) return null;
    const deed = does ?? (undone ? 'The GM undoes' : 'The GM redoes');
    return {
      line:
        listener === 'gm' && actions.length === 1
          ? [`${deed}: `, strong(labelOf(steps, actions[0]))]
          : [`${deed} ${counted(actions.length)}`],
      reverses: { actions, undone },
      ...(!steps.some(({ toldParty }) => toldParty) && { housekeeping: true }),
    };
  };

/** Only the feed has all the actions of a rewind, so its redo points at those entries. */
export const redoWording = ({ steps, rewind }: Undoing): Wording =>
  rewind
    ? (listener) =>
        wasTold(rewind, listener)
          ? {
              line: ['The GM takes the rewind back'],
              reverses: { actions: [], undone: false, cancels: rewind.id },
            }
          : null
    : wordingOf(steps, false);

/** For a change that the party sees, where its feed has no entry to strike out. */
export const noticeOf = (undone: boolean): Telling => ({
  line: [undone ? 'The GM takes a change back' : 'The GM redoes a change'],
  reverses: { actions: [], undone },
  housekeeping: true,
});

/** What the GM's Redo button says, and sends. */
export function redoOffer({ steps, rewind }: Undoing): { action: ActionId; label: string } {
  const last = steps.at(-1)?.action;
  const label = last ? labelOf(steps, last) : 'The game as it was';
  const actions = rewind?.actions ?? actionsOf(steps).length;
  return {
    action: rewind?.id ?? last ?? '',
    label: last && actions > 1 ? `${actions} actions, up to ${label}` : label,
  };
}
