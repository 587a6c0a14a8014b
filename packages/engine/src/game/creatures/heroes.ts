import { isAlly } from '@dodeca/protocol';
import { anySeat, evenIfGmAway, type Feature, gmOnly } from '../../kernel/feature.ts';
import { isHero } from '../../kernel/groups.ts';
import { refuse } from '../../kernel/refusal.ts';
import { seatedAt } from '../../kernel/sender.ts';
import { keeperOf } from '../../table/seats/control.ts';
import { checkMayJoin } from '../people/commands.ts';
import { creatureEvents } from './events.ts';
import { addHero, newOwner } from './placing.ts';

export const heroFeature = {
  commands: {
    'add-hero': evenIfGmAway(
      anySeat((tx, { hero }) => {
        addHero(
          tx,
          tx.rules.heroes.find(({ id }) => id === hero) ?? refuse('There is no such hero.'),
        );
      }),
    ),
    'take-hero': evenIfGmAway(
      anySeat((tx, { creature }) => {
        const hero = tx.creature(creature);
        if (!isHero(hero)) refuse(`${hero.name} is not a hero.`, 'forbidden');
        if (keeperOf(tx.state.room.seats, hero)) refuse(`${hero.name} already has a player.`);
        const owner = newOwner(tx) ?? refuse(`The GM already runs ${hero.name}.`);
        tx.label(`A player takes up ${hero.name}`);
        tx.emit(creatureEvents, { type: 'taken-up', creature, owner });
      }),
    ),
    lend: gmOnly((tx, { creature, to }) => {
      const lent = tx.creature(creature);
      const { name } = lent;
      if (isAlly(lent)) checkMayJoin(lent);
      else if (!isHero(lent)) refuse('Only heroes and allies can be lent.');
      if (to !== null) seatedAt(tx, to);
      tx.label(to === null ? `${name} is given back` : `${name} is lent`);
      tx.emit(creatureEvents, { type: 'lent', creature, to });
    }),
  },
} satisfies Feature;
