import { anySeat, gmOnly, type Handlers } from '../handler.ts';
import { refuse } from '../refusal.ts';
import { runs } from '../seats/control.ts';
import type { Transaction } from '../transaction.ts';
import { questionFor } from './questions.ts';
import { resumeTop } from './run.ts';
import type { OpenPrompt } from './state.ts';

const openPrompt = (tx: Transaction, id: string): OpenPrompt =>
  tx.state.pace.prompts[id] ?? refuse('That question has already been settled.', 'stale');

export const promptCommands: Handlers<'answer' | 'abandon'> = {
  answer: {
    access: anySeat,
    decide(tx, { prompt: id, option }) {
      const prompt = openPrompt(tx, id);
      if (tx.sender && !runs(tx.sender, tx.creature(prompt.creature))) {
        refuse('That question is for someone else.', 'forbidden');
      }
      const options = questionFor(tx.rules, tx.game, prompt)?.options ?? [];
      if (!options.some((each) => each.id === option)) refuse('That is not one of the choices.');
      tx.takeUp(prompt.action);
      tx.emit({ type: 'prompt-closed', id });
      resumeTop(tx, { creature: prompt.creature, option });
    },
  },
  abandon: {
    access: gmOnly,
    decide(tx, { prompt }) {
      tx.takeUp(openPrompt(tx, prompt).action);
      for (const frame of tx.frames.splice(0)) {
        if (frame.kind !== 'turn') continue;
        tx.emit({ type: 'turn-lost', creature: frame.creature, reason: 'the GM went on' });
      }
    },
  },
};
