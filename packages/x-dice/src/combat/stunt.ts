import { endEffects } from '@dodeca/adventuring/public';
import type { Creature, Reply } from '@dodeca/engine';
import type { CreatureId, Modifier, PromptOption } from '@dodeca/protocol';
import type { Sheet } from '../creatures/sheet.ts';
import { footing, modifierOf } from '../creatures/traits.ts';
import { CONDITIONS } from '../effects/conditions.ts';
import { conditionsOn } from '../effects/effect.ts';
import { inflict } from '../effects/feature.ts';
import { modifiersOn, useUp } from '../effects/modifiers.ts';
import { beFound } from '../exploring/hiding.ts';
import type { Procedure, XDiceGame, XDicePlay } from '../play.ts';
import { onEachDie, rollPool } from '../rolls/pool-roll.ts';
import { diceOf } from '../rolls/pools.ts';
import { ROUND } from '../time/clock.ts';
import { attacksOf } from './attack.ts';
import { type Goal, GOAL_IDS, GOALS, STUNT_ROUNDS, type StuntFrame, wishOf } from './goals.ts';
import { comeIntoTheOpen } from './strike.ts';
import type { Contender, StuntRolled, StuntUnresisted } from './stunt-card.ts';
import { barToTurn, markOf } from './turns.ts';

// A non-standard attack: each side states its goal, and then both roll their Hit Dice.

/** A weak arm takes nothing off, and the best magic weapon for close quarters counts once. */
export function stuntModifiers(sheet: Sheet, hd: number): Modifier[] {
  const bonuses = attacksOf(sheet).map(({ reach, bonus }) => (reach === 'melee' ? bonus : 0));
  return [
    onEachDie('strength', Math.max(0, modifierOf(sheet, 'strength')), hd),
    { name: 'Magic weapon', amount: Math.max(0, ...bonuses) },
    ...modifiersOn(sheet, 'check'),
  ];
}

function contend(play: XDicePlay, creature: Creature<Sheet>, goal: Goal): Contender {
  const hd = diceOf(creature.sheet, 'hd', play.game.world);
  useUp(play, creature, 'check');
  return {
    creature: creature.id,
    goal,
    roll: rollPool(hd, stuntModifiers(creature.sheet, hd), play.diceOf(creature.id, 'check')),
  };
}

const CHOICES: PromptOption[] = [
  ...GOAL_IDS.map((id) => ({
    id,
    label: GOALS[id].label,
    detail: CONDITIONS[id].text,
    art: CONDITIONS[id].art,
    creature: null,
  })),
  {
    id: 'own',
    label: 'Another goal',
    detail: '',
    creature: null,
    asks: 'Or say: push them off the ledge',
  },
];

const STAND_FIRM: PromptOption = {
  id: 'stand-firm',
  label: 'Stand firm',
  detail: 'Only keep it from happening',
  art: 'shield-bash',
  creature: null,
};

function goalIn({ option, words }: Reply): Goal {
  if (option === 'own') return { is: 'own', words };
  return { is: GOAL_IDS.find((id) => id === option) ?? 'stand-firm' };
}

/** Null once either has fallen or gone. */
function pairOf(
  { creatures }: XDiceGame,
  frame: StuntFrame,
): [Creature<Sheet>, Creature<Sheet>] | null {
  const [mover, rival] = [creatures[frame.mover], creatures[frame.rival]];
  return mover && rival && footing(mover.sheet) === 'standing' && !rival.sheet.dead
    ? [mover, rival]
    : null;
}

function achieve(play: XDicePlay, goal: Goal, by: CreatureId, loser: CreatureId): void {
  if (goal.is === 'own' || goal.is === 'stand-firm') return;
  inflict(play, loser, goal.is, {
    until: play.game.world.clock + STUNT_ROUNDS * ROUND,
    inFight: true,
    ...(goal.is === 'held' && { by }),
  });
}

const isHelpless = (sheet: Sheet): boolean =>
  footing(sheet) !== 'standing' || conditionsOn(sheet).some(({ helpless }) => helpless);

/** A pin lasts only while the one who holds it is able to. */
export function releasePins(play: XDicePlay): void {
  const { creatures } = play.game;
  endEffects(play, (effect) => {
    if (effect.kind !== 'held' || effect.by === undefined) return false;
    const holder = creatures[effect.by];
    return !holder || isHelpless(holder.sheet);
  });
}

function rollStunt(
  play: XDicePlay,
  [first, second]: [Creature<Sheet>, Creature<Sheet>],
  goals: [Goal, Goal],
): void {
  const mark = markOf(play, first);
  comeIntoTheOpen(play, first);
  beFound(play, second);
  if (isHelpless(second.sheet)) {
    const [goal] = goals;
    play.record<StuntUnresisted>({
      type: 'stunt-unresisted',
      mover: first.id,
      rival: second.id,
      goal,
      mark,
    });
    achieve(play, goal, first.id, second.id);
    return;
  }
  const [mover, rival] = [contend(play, first, goals[0]), contend(play, second, goals[1])];
  play.record<StuntRolled>({ type: 'stunt-rolled', mover, rival, mark });
  if (mover.roll.total === rival.roll.total) return;
  const [winner, loser] = mover.roll.total > rival.roll.total ? [mover, rival] : [rival, mover];
  achieve(play, winner.goal, winner.creature, loser.creature);
}

export const stunt: Procedure<StuntFrame> = {
  questions(game, frame, lens) {
    const [mover, rival] = pairOf(game, frame) ?? [];
    if (!mover || !rival) return [];
    const nameOf = ({ id }: Creature<Sheet>): string => lens.who(id)?.name ?? 'Someone unseen';
    const terms = isHelpless(rival.sheet)
      ? 'There is no resisting it, so nothing is rolled.'
      : 'Both roll Hit Dice, and the higher total gets its goal.';
    if (!frame.goal) {
      const text = `What is ${nameOf(mover)} trying to do to ${nameOf(rival)}? ${terms}`;
      return [
        {
          creature: mover.id,
          topic: 'goal',
          title: 'State your goal',
          text,
          options: CHOICES,
          fallback: 'prone',
        },
      ];
    }
    // One who can take no turn has no goal of its own either.
    if (isHelpless(rival.sheet) || barToTurn(rival.sheet, game.world)) return [];
    return [
      {
        creature: rival.id,
        topic: 'answering-goal',
        title: 'State your own goal',
        text: `${nameOf(mover)} wants to ${wishOf(frame.goal, nameOf(rival))}. What is ${nameOf(rival)} after? ${terms}`,
        options: [STAND_FIRM, ...CHOICES],
        fallback: STAND_FIRM.id,
      },
    ];
  },
  resume(play, frame, reply) {
    const pair = pairOf(play.game, frame);
    if (!pair) return;
    if (frame.goal)
      rollStunt(play, pair, [frame.goal, reply ? goalIn(reply) : { is: 'stand-firm' }]);
    else if (reply) play.push<StuntFrame>({ ...frame, goal: goalIn(reply) });
  },
};
