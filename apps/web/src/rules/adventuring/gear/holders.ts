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
  top.heroes.flatMap((creature) => {
    const sheet = sheetOf(creature);
    if (sheet?.kind !== 'hero') return [];
    const { id, name, footing } = creature;
    const fighting = top.fight?.combatants[id] !== undefined;
    return { id, name, footing, fighting, bearer: sheet.pack.bearer, creature, sheet };
  });

export const living = (top: Tabletop): Carrier[] =>
  carriers(top).filter(({ footing }) => footing !== 'dead');

/** Those that this seat may shop and loot for, its own first. */
export const playable = (top: Tabletop): Carrier[] =>
  living(top)
    .filter(({ id }) => top.session.runs(id))
    .sort((a, b) => Number(top.isMine(b.creature)) - Number(top.isMine(a.creature)));

/** For working out what a thing comes to when it is planned as a turn. */
export const onItsTurn = (carrier: Carrier): Carrier => ({ ...carrier, fighting: false });
