import type { CreatureId } from '@dodeca/protocol';
import { gmOnly, type Handlers } from '../handler.ts';
import { refuse } from '../refusal.ts';
import type { Creature } from '../state.ts';
import type { Transaction } from '../transaction.ts';
import { isKnown } from '../views/sight.ts';
import { byName, numberedNames } from './names.ts';
import { DISGUISE, FOE, place } from './placing.ts';

/** Each of the named creatures once, in the order of their names. */
export const creaturesNamed = (tx: Transaction, ids: CreatureId[]): Creature[] =>
  [...new Set(ids)].map((id) => tx.creature(id)).sort(byName);

export const idsOf = (creatures: Creature[]): CreatureId[] => creatures.map(({ id }) => id);

export function reveal(tx: Transaction, hidden: Creature[]): void {
  if (hidden.length === 0) return;
  const names = new Map<string, string[]>();
  for (const base of new Set(hidden.flatMap(({ unmetAs }) => unmetAs ?? []))) {
    const count = hidden.filter(({ unmetAs }) => unmetAs === base).length;
    names.set(base, numberedNames(tx.game, base, count));
  }
  const creatures = hidden.map(({ id, name, unmetAs }) => ({
    id,
    name: names.get(unmetAs ?? '')?.shift() ?? name,
  }));
  tx.emit({ type: 'revealed', creatures });
}

export const creatureCommands: Handlers<'place' | 'rename' | 'disguise' | 'hide' | 'remove'> = {
  place: {
    access: gmOnly,
    decide(tx, { monster, count, hidden = false }) {
      const blueprint =
        tx.rules.bestiary(tx.game.world).find(({ id }) => id === monster) ??
        refuse('There is no such monster in the bestiary.');
      place(tx, blueprint, count, { ...FOE, hidden });
    },
  },
  rename: {
    access: ({ creature }) => ({ runs: [creature] }),
    decide(tx, { creature, name }) {
      const from = tx.creature(creature).name;
      // Clashing only with what the party knows, or the refusal would tell of a hidden name.
      const others = Object.values(tx.game.creatures).filter(
        (other) => other.id !== creature && isKnown(other, 'party'),
      );
      if (others.some((other) => other.name.toLowerCase() === name.toLowerCase())) {
        refuse(`Someone here is already called ${name}.`);
      }
      tx.emit({ type: 'renamed', creature, from, name });
    },
  },
  disguise: {
    access: gmOnly,
    decide(tx, { creature, alias }) {
      const { name, art, truth, side, unmetAs } = tx.creature(creature);
      if (side === 'party' && alias !== null) refuse('The party knows its own. Rename it instead.');
      const real = truth ?? { name, art };
      const shown =
        alias === null ? { ...real, truth: null } : { name: alias, ...DISGUISE, truth: real };
      tx.label(alias === null ? `${real.name} is unmasked` : `${real.name} goes as ${alias}`);
      tx.emit({
        type: 'disguised',
        creature,
        from: name,
        as: { ...shown, unmetAs: unmetAs && shown.name },
      });
    },
  },
  hide: {
    access: gmOnly,
    decide(tx, { creatures, on }) {
      const changing = creaturesNamed(tx, creatures).filter(({ hidden }) => hidden !== on);
      if (on) tx.emit({ type: 'hidden', creatures: idsOf(changing) });
      else reveal(tx, changing);
    },
  },
  remove: {
    access: gmOnly,
    decide(tx, { creatures }) {
      tx.emit({ type: 'removed', creatures: idsOf(creaturesNamed(tx, creatures)), quietly: false });
    },
  },
};
