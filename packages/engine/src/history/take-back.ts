import type { Point } from '@dodeca/maps';
import { checkWalk } from '../game/scenes/moving.ts';
import { anySeat, type Feature } from '../kernel/feature.ts';
import { stateOf } from '../kernel/focus.ts';
import { refuse } from '../kernel/refusal.ts';
import { senderOf } from '../kernel/sender.ts';
import { staleFogOf } from './conflicts.ts';
import { reversed, type Undo } from './reversals.ts';
import { sparedOf } from './spared.ts';
import { takeable } from './takeable.ts';
import { wordingOf } from './wording.ts';

export const takeBackFeature = {
  commands: {
    // Unlike the GM's undo it does not stop the table, or any player could.
    'take-back': anySeat((tx, { action }) => {
      const { id, name } = senderOf(tx);
      const { done } = tx.state.history;
      const step = takeable(stateOf(tx.rules, tx.state, tx.group), id);
      if (step?.action !== action) {
        refuse(
          'That can no longer be taken back: something has happened or come to light since. The GM can undo it.',
        );
      }
      const spared = sparedOf(staleFogOf(step, done.slice(done.indexOf(step) + 1)));
      const undo: Undo = { type: 'undone', actions: [action], ...(spared && { spared }) };
      for (const [[, scene = '', part, creature], to] of step.inverse) {
        if (tx.game.scenes[scene]?.layout.region) continue;
        // A door may have shut behind them.
        if (part === 'tokens' && creature) checkWalk(tx, creature, to as Point);
      }
      tx.tentative = true;
      tx.restate(undo, (state) => reversed(state, undo));
      tx.tell(wordingOf([step], true, `${name} takes back`));
    }),
  },
} satisfies Feature;
