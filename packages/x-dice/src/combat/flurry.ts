import { healthWord } from '@dodeca/adventuring/public';
import { byName, canSee, type Creature, distance } from '@dodeca/engine';
import { counted, type CreatureId, opposes } from '@dodeca/protocol';
import type { Sheet } from '../creatures/sheet.ts';
import { footing } from '../creatures/traits.ts';
import type { Procedure, XDiceGame, XDicePlay } from '../play.ts';
import { diceOf } from '../rolls/pools.ts';
import { type Attack, attacksOf, bashesUpTo, FISTS } from './attack.ts';
import { strike } from './strike.ts';
import { barToTurn } from './turns.ts';

/** The attacks of Bash Heads that are left. */
export interface FlurryFrame {
  type: 'flurry';
  fighter: CreatureId;
  attack: string;
  blows: number;
  /** Whom they go round. Once all of these are down, the Fighter is asked for another. */
  queue?: CreatureId[];
}

/** Strikes the first of the targets. The other blows wait for whatever that sets off. */
export function rainBlows(
  play: XDicePlay,
  fighter: CreatureId,
  attack: Attack,
  [target, ...others]: CreatureId[],
  most: number,
): void {
  const blows = Math.min(most, attack.ammunition?.left ?? most) - 1;
  if (target === undefined || blows < 0) return;
  const queue = [...others, target];
  if (blows > 0)
    play.push<FlurryFrame>({ type: 'flurry', fighter, attack: attack.id, blows, queue });
  strike(play, { by: fighter, target, attack, style: 'Bash Heads' });
}

const stillUp = ({ creatures }: XDiceGame, { queue = [] }: FlurryFrame): CreatureId[] =>
  queue.filter((id) => (creatures[id]?.sheet.hp ?? 0) > 0);

/** Empty once the Fighter has been stopped, or has lost the weapon. */
function armed(game: XDiceGame, frame: FlurryFrame): [Creature<Sheet>, Attack] | [] {
  const fighter = game.creatures[frame.fighter];
  if (!fighter || footing(fighter.sheet) !== 'standing' || barToTurn(fighter.sheet, game.world))
    return [];
  const attack = [...attacksOf(fighter.sheet), FISTS].find(({ id }) => id === frame.attack);
  return attack ? [fighter, attack] : [];
}

/** Nearest first. */
function weakFoes(game: XDiceGame, fighter: Creature<Sheet>): Creature<Sheet>[] {
  const { creatures, fight, world } = game;
  const away = ({ id }: Creature<Sheet>): number => distance(game, fighter.id, id) ?? 0;
  return Object.values(creatures)
    .filter((foe) => opposes(foe, fighter) && fight?.combatants[foe.id] && canSee(fighter, foe))
    .filter(({ sheet }) => footing(sheet) === 'standing')
    .filter(({ sheet }) => diceOf(sheet, 'hd', world) <= bashesUpTo(fighter.sheet, world))
    .sort((a, b) => away(a) - away(b) || byName(a, b));
}

export const HOLD_BACK = {
  id: 'hold',
  label: 'Hold back',
  detail: 'Make no more attacks',
  creature: null,
};

export const flurry: Procedure<FlurryFrame> = {
  questions(game, frame) {
    const [fighter] = armed(game, frame);
    const foes = fighter && !stillUp(game, frame)[0] ? weakFoes(game, fighter) : [];
    if (!fighter || !foes[0]) return [];
    return [
      {
        creature: fighter.id,
        topic: 'flurry',
        title: 'Another target?',
        text: `${fighter.name} has ${counted(frame.blows, 'attack')} of Bash Heads left.`,
        options: [
          ...foes.map(({ id, name, sheet }) => ({
            id,
            label: name,
            detail: healthWord(sheet),
            creature: id,
          })),
          HOLD_BACK,
        ],
        fallback: foes[0].id,
      },
    ];
  },

  resume(play, frame, reply) {
    const [fighter, attack] = armed(play.game, frame);
    if (!fighter || !attack || reply?.option === HOLD_BACK.id) return;
    const targets = reply ? [reply.option] : stillUp(play.game, frame);
    rainBlows(play, fighter.id, attack, targets, frame.blows);
  },
};
