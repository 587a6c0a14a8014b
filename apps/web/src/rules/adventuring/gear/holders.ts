import type { HeroInView, Holder } from '@dodeca/adventuring/public';
import type { CreatureView } from '@dodeca/protocol';
import type { Tabletop } from '../../../shell/connection/tabletop.svelte.ts';
import { sheetOf } from '../adventure.ts';

/** A hero as the rules of gear want it, with its view beside it. */
export interface Carrier extends Holder {
  id: string;
  creature: CreatureView;
  sheet: HeroInView;
}

export const carriers = (top: Tabletop): Carrier[] =>
  top.allHeroes.flatMap((creature) => {
    const sheet = sheetOf(creature);
    if (sheet?.kind !== 'hero') return [];
    const { id, name, footing, benched } = creature;
    const fighting = top.fight?.combatants[id] !== undefined;
    const { bearer } = sheet.pack;
    return { id, name, footing, fighting, benched: Boolean(benched), bearer, creature, sheet };
  });

/** Of any group, and on the bench too. */
export const allLiving = (top: Tabletop): Carrier[] =>
  carriers(top).filter(({ footing }) => footing !== 'dead');

export const living = (top: Tabletop): Carrier[] =>
  allLiving(top).filter(({ creature }) => top.heroes.includes(creature));

/** Those that this seat may shop and loot for, its own first. */
export const playable = (top: Tabletop): Carrier[] =>
  living(top)
    .filter(({ id }) => top.session.runs(id))
    .sort((a, b) => Number(top.isMine(b.creature)) - Number(top.isMine(a.creature)));

/** For working out what a thing comes to when it is planned as a turn. */
export const onItsTurn = (carrier: Carrier): Carrier => ({ ...carrier, fighting: false });
