import { footing, healthWord, signed } from '@dodeca/adventuring/public';
import { byName, canSee, type Creature, distance, type Question, type Reply } from '@dodeca/engine';
import { opposes, type PromptOption } from '@dodeca/protocol';
import type { Sheet } from '../creatures/sheet.ts';
import type { DungeonGame, DungeonPlay } from '../play.ts';
import { SECOND_SHOT_PENALTY } from '../rule-numbers.ts';
import type { SecondShotFrame } from './frames.ts';
import { strikeAt } from './strike-at.ts';

const SECOND_SHOT = { name: 'Second shot', amount: SECOND_SHOT_PENALTY };
/** With the answer `ask`, even a lone target is a question. An encounter file's orders need that. */
export const SECOND_SHOT_HABIT = 'second-shot';
export const HOLD = 'hold';

const isUp = ({ sheet }: Creature<Sheet>): boolean => footing(sheet) === 'standing';

/** The first shot's target if it is still up, and then the standing enemies, nearest first. */
function targetsFor(game: DungeonGame, frame: SecondShotFrame): Creature<Sheet>[] {
  const hunter = game.creatures[frame.attacker];
  if (!hunter || !isUp(hunter)) return [];
  const away = ({ id }: Creature<Sheet>): number =>
    id === frame.target ? -1 : (distance(game, hunter.id, id) ?? 0);
  return Object.keys(game.fight?.combatants ?? {})
    .flatMap((id) => game.creatures[id] ?? [])
    .filter((other) => opposes(other, hunter) || other.id === frame.target)
    .filter((other) => isUp(other) && canSee(hunter, other))
    .sort((a, b) => away(a) - away(b) || byName(a, b));
}

export function secondShotQuestions(game: DungeonGame, frame: SecondShotFrame): Question[] {
  const targets = targetsFor(game, frame);
  const [first, other] = targets;
  const hunter = game.creatures[frame.attacker];
  if (!hunter || !first || (!other && hunter.habits[SECOND_SHOT_HABIT] !== 'ask')) return [];
  const choice = ({ id, name, sheet }: Creature<Sheet>): PromptOption => ({
    id,
    label: name,
    detail: `${healthWord(sheet)}${id === frame.target ? ', just hit' : ''}`,
    creature: id,
  });
  return [
    {
      topic: 'second-shot',
      creature: hunter.id,
      title: 'Second shot at whom?',
      text: `The first shot hit, so ${hunter.name} shoots again at ${signed(SECOND_SHOT.amount)}.`,
      options: [
        ...targets.map(choice),
        { id: HOLD, label: 'Hold back', detail: 'The shot is lost', creature: null },
      ],
      fallback: first.id,
    },
  ];
}

export function resumeSecondShot(
  play: DungeonPlay,
  frame: SecondShotFrame,
  reply: Reply | null,
): void {
  const hunter = play.game.creatures[frame.attacker];
  const target = targetsFor(play.game, frame).find(({ id }) => !reply || id === reply.option);
  if (!hunter || !target) return;
  const { power: _used, ...shot } = frame.attack;
  strikeAt(play, hunter, target, { ...shot, name: SECOND_SHOT.name, penalty: SECOND_SHOT });
}
