import { Requests } from '@dodeca/adventuring';
import { SAVE_TARGET } from '../creatures/abilities.ts';
import { knownTn } from '@dodeca/adventuring/public';
import type { Creature } from '@dodeca/engine';
import type { CreatureId } from '@dodeca/protocol';
import type { Sheet } from '../creatures/sheet.ts';
import { footing } from '../creatures/traits.ts';
import { land } from '../damage/feature.ts';
import { woundOf } from '../damage/wound.ts';
import { useUp } from '../effects/modifiers.ts';
import type { XDice, XDicePlay } from '../play.ts';
import { rollPool } from '../rolls/pool-roll.ts';
import { rollSave } from '../rolls/save.ts';
import { type Attempt, type Fall, tellCheck, type Terms, termsText } from './check-card.ts';
import {
  aptitudesOf,
  barToSkill,
  type Check,
  checkName,
  CLIMB,
  isStealth,
  prospectOf,
  skillPool,
} from './check.ts';
import { beFound, goUnnoticed } from './hiding.ts';

/** From a random one of the climb's ten-foot stages. */
function fallOf(play: XDicePlay, climber: Creature<Sheet>, height = CLIMB.usual): Fall {
  const stages = Math.floor(height / CLIMB.perDie);
  const stage = stages > 1 ? play.dice(stages) : 1;
  const damage = rollPool(stage, [], play.dice);
  return { feet: stage * CLIMB.perDie, damage, wound: woundOf(climber, damage.total) };
}

function attempt(play: XDicePlay, roller: Creature<Sheet>, terms: Terms): Attempt {
  const { check } = terms;
  const creature = roller.id;
  if ('save' in check)
    return { creature, save: rollSave(play, roller, check.save, terms.modifier) };
  const { dice, basis, modifiers } = skillPool(
    aptitudesOf(roller.sheet, play.game.world),
    check,
    terms,
  );
  useUp(play, roller, 'check');
  const roll = rollPool(dice, modifiers, play.diceOf(creature, 'check'));
  const slips = check.skill === 'climb' && roll.faces.every((face) => face === 1);
  return { creature, basis, roll, fall: slips ? fallOf(play, roller, check.height) : null };
}

export const requests = new Requests<XDice, Terms, Attempt>({
  nameOf: ({ check }) => checkName(check),
  titleOf: termsText,
  preview({ world }, { sheet }, terms, lens) {
    const tn = 'save' in terms.check ? SAVE_TARGET : knownTn(terms, lens);
    const { chance, ...roll } = prospectOf(aptitudesOf(sheet, world), terms.check, tn, terms);
    return { ...roll, odds: chance === null ? null : { aim: `Reach ${tn ?? 0}`, chance } };
  },
  attempt,
  ensue(play, made, { check, tn, secret }) {
    if ('save' in made || 'save' in check) return;
    if (made.fall) land(play, made.fall.wound);
    // Against a secret number, the mark would tell how the roll went.
    if (!isStealth(check.skill) || secret || tn === undefined) return;
    if (made.roll.total >= tn) goUnnoticed(play, made.creature);
    else beFound(play, play.creature(made.creature));
  },
  tell: tellCheck,
  footing,
});

/** Refuses a skill that is not the roller's to try, unless the GM allows it. */
export function checkSkill(play: XDicePlay, id: CreatureId, check: Check): void {
  const { name, sheet } = play.creature(id);
  const barred = 'skill' in check && barToSkill(aptitudesOf(sheet, play.game.world), check.skill);
  if (barred) play.bar(`${barred}, and ${name} is not one.`);
}
