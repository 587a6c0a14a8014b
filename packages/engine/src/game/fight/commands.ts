import { isNeutral } from '@dodeca/protocol';
import { type Feature, gmOnly } from '../../kernel/feature.ts';
import type { Fight } from '../../kernel/fight.ts';
import { refuse } from '../../kernel/refusal.ts';
import { plannedTurns } from '../../kernel/rule-set.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { creaturesNamed, idsOf } from '../creatures/commands.ts';
import { byName } from '../creatures/names.ts';
import { canFight } from '../fog/look.ts';
import { atHand } from '../fog/vision.ts';
import { changeSide } from '../people/sides.ts';
import { playOf } from '../rules/play.ts';
import { sceneWith } from '../scenes/scene.ts';
import { newStep, playPhase, stopPlaying } from './auto-play.ts';
import { fightEvents } from './events.ts';
import { passTurn } from './list/passing.ts';
import { lineUp, nextUp } from './order.ts';
import { beginRound, endRound } from './rounds.ts';
import { beginTurn } from './turn.ts';

export const currentFight = (tx: Transaction): Fight =>
  tx.game.fight ?? refuse('There is no fight going on.', 'stale');

/** Plays the next turn, or begins the next round. The phases between pass by themselves. */
function step(tx: Transaction): void {
  const fight = currentFight(tx);
  const next = nextUp(fight, lineUp(tx.rules, tx.game));
  if (!next) endRound(tx, fight);
  else if (plannedTurns(tx.rules).asksAtTies?.(tx.game.world)) tx.frames.push({ kind: 'tie' });
  else beginTurn(tx, fight, next);
}

/** A command that moves the round on names its step, so that a second press plays nothing more. */
function checkStep(tx: Transaction, named: string): void {
  if (named !== tx.pending.step) refuse('That step has been played.', 'stale');
  const [waiting] = Object.values(tx.pending.prompts);
  if (waiting) refuse(`${tx.creature(waiting.creature).name} has a question to answer first.`);
}

export const fightFeature = {
  events: fightEvents,
  commands: {
    'start-fight': gmOnly((tx) => {
      if (tx.game.fight) refuse('A fight is already going on.', 'stale');
      const living = Object.values(tx.game.creatures)
        .filter((each) => canFight(tx.rules, each))
        .filter(atHand(tx.rules, tx.game))
        .sort(byName);
      if (living.length === 0) refuse('Nobody is here to fight. Add heroes or monsters first.');
      newStep(tx);
      tx.emit(fightEvents, { type: 'fight-began' });
      tx.emit(fightEvents, { type: 'fight-joined', creatures: idsOf(living), quietly: true });
      beginRound(tx, 1);
    }),
    'end-fight': gmOnly((tx) => {
      const { combatants } = currentFight(tx);
      tx.emit(fightEvents, { type: 'fight-ended' });
      tx.rules.endFight?.(playOf(tx), Object.keys(combatants).sort());
    }),
    'set-fighting': gmOnly((tx, { creatures, on }) => {
      const { combatants } = currentFight(tx);
      const changing = idsOf(creaturesNamed(tx, creatures)).filter((id) => id in combatants !== on);
      const benched = changing.map((id) => tx.creature(id)).find((each) => each.benched);
      if (benched) refuse(`${benched.name} is on the bench.`);
      if (on && changing.some((id) => sceneWith(tx.game, id) !== tx.game.scene))
        refuse('The fight is in another scene.');
      // A neutral cannot be in a fight, and one that is only told to fight is taken to be against the party.
      changeSide(tx, creaturesNamed(tx, changing).filter(isNeutral), 'foes');
      if (on) tx.emit(fightEvents, { type: 'fight-joined', creatures: changing, quietly: false });
      else tx.emit(fightEvents, { type: 'fight-left', creatures: changing });
    }),
    'order-tie': gmOnly((tx, { creatures }) => {
      const { combatants } = currentFight(tx);
      const equals = creaturesNamed(tx, creatures);
      const absent = equals.find(({ id }) => !combatants[id]);
      if (absent) refuse(`${absent.name} is not in the fight.`);
      if (new Set(equals.map((creature) => plannedTurns(tx.rules).initiative(creature))).size > 1) {
        refuse('The rules already set the order of those. Only ties can be reordered.');
      }
      tx.label('A tie is reordered');
      tx.emit(fightEvents, { type: 'tie-ordered', creatures: [...new Set(creatures)] });
    }),
    next: gmOnly((tx, command) => {
      checkStep(tx, command.step);
      newStep(tx);
      if (tx.rules.turns.by === 'plans') step(tx);
      else passTurn(tx, currentFight(tx));
    }),
    'play-phase': gmOnly((tx, command) => {
      plannedTurns(tx.rules);
      checkStep(tx, command.step);
      playPhase(tx);
    }),
    'auto-play': gmOnly((tx, { on }) => {
      plannedTurns(tx.rules);
      if (on) tx.emit(fightEvents, { type: 'auto-play-set', on });
      else stopPlaying(tx);
    }),
  },
} satisfies Feature;
