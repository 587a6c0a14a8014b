// A slice of X-Dice: enough to show that the engine is not tied to one game, and not yet to play.
import type { RuleSet } from '@dodeca/engine';
import { attack, attackOption } from './combat/attack.ts';
import { phasesLedBy, rollInitiative } from './combat/initiative.ts';
import { BESTIARY } from './creatures/bestiary.ts';
import { HEROES } from './creatures/heroes.ts';
import { footing, health, type Sheet } from './creatures/sheet.ts';
import { hurt, type HurtCommand, hurtCommand } from './damage/hurt.ts';
import { evolve, tell, type XDiceEvent } from './events.ts';

export const xDice: RuleSet<Sheet, XDiceEvent, HurtCommand, never> = {
  id: 'x-dice',
  name: 'X-Dice',
  tagline: 'Old-school d20 with pools of d6',
  heroes: HEROES,
  newWorld: null,
  bestiary: () => BESTIARY,

  footing,
  health,
  sheetView: ({ sheet: { title, hd, ac, hp, maxHp } }) => ({ title, hd, ac, hp, maxHp }),

  beginRound(play) {
    const rolled = rollInitiative(play.dice);
    play.record(rolled);
    return phasesLedBy(rolled.first);
  },
  // A side acts as one, so the order within it is the GM's.
  initiative: () => 0,
  options: (creature) => [attackOption(creature)],
  act: attack,

  commands: hurtCommand,
  access: () => 'gm',
  decide: hurt,

  questions: () => [],
  resume: () => undefined,

  evolve,
  tell,
};
