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

/** The attacks of Bash Heads that are left once all its targets are down. */
export interface FlurryFrame {
  type: 'flurry';
  fighter: CreatureId;
  attack: string;
  blows: number;
}

// The attacks of Bash Heads.

/** The blows go round those of the targets that still stand, and any left over wait for another. */
export function rainBlows(
  play: XDicePlay,
  fighter: CreatureId,
  attack: Attack,
  targets: CreatureId[],
  most: number,
): void {
  let queue = targets;
  for (let blows = Math.min(most, attack.ammunition?.left ?? most); blows > 0; blows--) {
    const [target, ...rest] = queue;
    if (target === undefined) {
      play.push<FlurryFrame>({ type: 'flurry', fighter, attack: attack.id, blows });
      return;
    }
    strike(play, { by: fighter, target, attack, style: 'Bash Heads' });
    queue = (play.game.creatures[target]?.sheet.hp ?? 0) > 0 ? [...rest, target] : rest;
  }
}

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
    const foes = fighter ? weakFoes(game, fighter) : [];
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
    if (fighter && attack && reply && reply.option !== HOLD_BACK.id)
      rainBlows(play, fighter.id, attack, [reply.option], frame.blows);
  },
};
