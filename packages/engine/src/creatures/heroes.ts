import { LIMITS } from '@dodeca/protocol';
import { anySeat, gmOnly, type Handlers } from '../handler.ts';
import { refuse } from '../refusal.ts';
import { ifSeated } from '../seats/control.ts';
import type { Game } from '../state.ts';
import type { Transaction } from '../transaction.ts';
import { place } from './placing.ts';

const COLORS = [1, 2, 3, 4, 5, 6];

/** The hero's own colour, unless someone wears it and another is free. */
function freeColor(game: Game, wanted: number): number {
  const worn = new Set(Object.values(game.creatures).map(({ color }) => color));
  return worn.has(wanted) ? (COLORS.findLast((color) => !worn.has(color)) ?? wanted) : wanted;
}

/** The seat that a new hero will belong to; the GM's heroes are free for a player to take up. */
function newOwner({ sender, game }: Transaction): string | null {
  if (sender?.role !== 'player') return null;
  const owned = Object.values(game.creatures).filter(({ owner }) => owner === sender.id);
  if (owned.length >= LIMITS.heroesPerSeat) {
    refuse(`One player can run ${LIMITS.heroesPerSeat} heroes at most.`);
  }
  return sender.id;
}

export const heroCommands: Handlers<'add-hero' | 'take-hero' | 'lend'> = {
  'add-hero': {
    access: anySeat,
    decide(tx, { hero }) {
      const blueprint =
        tx.rules.heroes.find(({ id }) => id === hero) ?? refuse('There is no such hero.');
      const color = freeColor(tx.game, blueprint.color);
      place(tx, blueprint, 1, { side: 'party', color, owner: newOwner(tx), hidden: false });
    },
  },
  'take-hero': {
    access: anySeat,
    decide(tx, { creature }) {
      const hero = tx.creature(creature);
      if (hero.side !== 'party') refuse(`${hero.name} is not a hero.`, 'forbidden');
      if (ifSeated(tx.state.room.seats, hero.owner)) refuse(`${hero.name} already has a player.`);
      const owner = newOwner(tx) ?? refuse(`The GM already runs ${hero.name}.`);
      tx.label(`A player takes up ${hero.name}`);
      tx.emit({ type: 'taken-up', creature, owner });
    },
  },
  lend: {
    access: gmOnly,
    decide(tx, { creature, to }) {
      const { name, side } = tx.creature(creature);
      if (side !== 'party') refuse('Only heroes can be lent.');
      if (to !== null && !ifSeated(tx.state.room.seats, to)) {
        refuse('That person is not at the table.');
      }
      tx.label(to === null ? `${name} is given back` : `${name} is lent`);
      tx.emit({ type: 'lent', creature, to });
    },
  },
};
