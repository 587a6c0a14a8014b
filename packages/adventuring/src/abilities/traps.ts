// Real dice put their whole command off, and the step that sprang a trap could then go elsewhere.
// So the step is made first, and the trap waits behind a question.
import type { Play, Question } from '@dodeca/engine';
import type { CreatureId } from '@dodeca/protocol';
import type { Procedure } from '../assembly/feature.ts';
import type { Working } from './ability.ts';
import type { WithAbilities, WorkingFrame } from './rules.ts';

interface Sprung {
  name: string;
  does: Working[];
  targets: CreatureId[];
}

export interface TrapFrame extends Sprung {
  type: 'trap-sprung';
  /** Those of the targets whose saves are rolled by hand. */
  savers: CreatureId[];
}

const ROLL = 'roll';

type TrapPlay = Pick<Play, 'usesRealDice' | 'hasRolled' | 'push' | 'atOnce'>;

const strike = (play: TrapPlay, { name, does, targets }: Sprung): void =>
  play.push<WorkingFrame>({ type: 'working', source: { by: null, name }, does, targets });

export function springTrap(play: TrapPlay, trap: Sprung): void {
  const hasSave = trap.does.some((each) => 'save' in each && each.save);
  const savers = trap.targets.filter((id) => play.usesRealDice(id) && !play.hasRolled(id));
  if (hasSave && savers.length > 0) play.push<TrapFrame>({ ...trap, type: 'trap-sprung', savers });
  else play.atOnce(() => strike(play, trap));
}

export const trapProcedure: Procedure<WithAbilities, TrapFrame> = {
  // One answer does for all: each saver is then asked for their faces.
  questions: ({ creatures }, { name, savers }) =>
    savers
      .flatMap((id) => creatures[id] ?? [])
      .filter(({ benched, sheet }) => !benched && !sheet.dead && sheet.hp > 0)
      .slice(0, 1)
      .map((saver): Question => ({
        creature: saver.id,
        topic: 'trap',
        isRoll: true,
        title: `A trap: ${name}`,
        text: `${saver.name} is caught in it, and has a save to make.`,
        options: [
          { id: ROLL, label: 'Roll the save', detail: '', creature: null, art: 'rolling-dices' },
        ],
        fallback: ROLL,
      })),
  resume(play, frame, reply) {
    if (reply) strike(play, frame);
    else play.atOnce(() => strike(play, frame));
  },
};
