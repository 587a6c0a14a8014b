import { evenIfGmAway, type Feature, gmOnly, itsPlayer } from '../../kernel/feature.ts';
import type { OpenPrompt } from '../../kernel/frames.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { runs } from '../../table/seats/control.ts';
import { creatureEvents } from '../creatures/events.ts';
import { stopPlaying } from '../fight/auto-play.ts';
import { fightEvents } from '../fight/events.ts';
import { realDiceEvents } from '../real-dice/events.ts';
import { procedureEvents } from './events.ts';
import { questionFor } from './questions.ts';
import { resumeTop } from './run.ts';

const openPrompt = (tx: Transaction, id: string): OpenPrompt =>
  tx.pending.prompts[id] ?? refuse('That question has already been settled.', 'stale');

export const promptFeature = {
  events: procedureEvents,
  commands: {
    'set-habit': evenIfGmAway(
      itsPlayer((tx, { creature, habit, answer }) => {
        const owner = tx.creature(creature);
        const answers = tx.rules.habits?.(owner).find(({ id }) => id === habit)?.answers;
        if (!answers?.some(({ id }) => id === answer)) refuse('That is not one of the choices.');
        tx.label(`${owner.name}’s standing answer`);
        tx.emit(creatureEvents, { type: 'habit-set', creature, habit, answer });
      }),
    ),
    'set-reaction-time': gmOnly((tx, { seconds }) =>
      tx.emit(procedureEvents, { type: 'reaction-time-set', seconds }),
    ),
    'time-out': gmOnly((tx, { prompt }) => {
      if (openPrompt(tx, prompt).dueAt === null) refuse('That question has no timer.', 'stale');
      tx.emit(procedureEvents, { type: 'prompt-timed-out', id: prompt });
    }),
    answer: {
      access: () => 'seated',
      leeway: (tx, { prompt }) =>
        questionFor(tx.rules, tx.game, openPrompt(tx, prompt))?.isRoll && 'any-pause',
      decide(tx, { prompt: id, option, words }) {
        const prompt = openPrompt(tx, id);
        const question = questionFor(tx.rules, tx.game, prompt);
        const { sender } = tx;
        if (
          sender?.role === 'player' &&
          (question?.gmOnly ?? !runs(sender, tx.creature(prompt.creature)))
        ) {
          refuse('That question is for someone else.', 'forbidden');
        }
        const { asks } =
          question?.options.find((each) => each.id === option) ??
          refuse('That is not one of the choices.');
        const said = asks === undefined ? '' : (words ?? refuse('Say it in a few words.'));
        tx.takeUp(prompt.action);
        tx.emit(procedureEvents, { type: 'prompt-closed', id });
        const reply = { creature: prompt.creature, option, words: said };
        tx.source = { reply };
        resumeTop(tx, reply);
      },
    },
    abandon: gmOnly((tx, { prompt }) => {
      const awaited = tx.pending.awaited[prompt];
      if (awaited) {
        tx.emit(realDiceEvents, { type: 'dice-settled', id: prompt });
        // That turn is still due, and the table would ask for the same dice again.
        if (awaited.command.type === 'next') stopPlaying(tx);
        return;
      }
      tx.takeUp(openPrompt(tx, prompt).action);
      for (const frame of tx.frames.splice(0)) {
        if (frame.kind === 'missed') tx.frames.push(frame);
        if (frame.kind !== 'turn') continue;
        tx.emit(fightEvents, {
          type: 'turn-lost',
          creature: frame.creature,
          reason: 'the GM went on',
        });
      }
    }),
  },
} satisfies Feature;
