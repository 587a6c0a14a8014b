import type { BodyInView, HeroInView, Holder, PackView } from '@dodeca/adventuring/public';
import type { CreatureView } from '@dodeca/protocol';
import type { Tabletop } from '../../../shell/connection/tabletop.svelte.ts';
import { sheetOf } from '../adventure.ts';

/** A hero or a hireling as the rules of gear want it, with its view beside it. */
export interface Bearer<Sheet = BodyInView & { pack: PackView }> extends Holder {
  id: string;
  creature: CreatureView;
  sheet: Sheet;
}

export type Carrier = Bearer<HeroInView>;

function bearerOf<Sheet extends { pack: PackView }>(
  top: Tabletop,
  creature: CreatureView,
  sheet: Sheet,
): Bearer<Sheet> {
  const { id, name, footing, benched } = creature;
  const fighting = top.fight?.combatants[id] !== undefined;
  const { bearer } = sheet.pack;
  return { id, name, footing, fighting, benched: Boolean(benched), bearer, creature, sheet };
}

const carriers = (top: Tabletop): Carrier[] =>
  top.allHeroes.flatMap((creature) => {
    const sheet = sheetOf(creature);
    return sheet?.kind === 'hero' ? bearerOf(top, creature, sheet) : [];
  });

const hirelingsAmong = (top: Tabletop, creatures: CreatureView[]): Bearer[] =>
  creatures.flatMap((creature) => {
    const sheet = creature.hired && sheetOf(creature);
    return sheet?.pack ? bearerOf(top, creature, { ...sheet, pack: sheet.pack }) : [];
  });

export const bearerWith = (top: Tabletop, id: string): Bearer | undefined =>
  carriers(top).find((each) => each.id === id) ?? hirelingsAmong(top, top.creatures([id]))[0];

/** Of any group, and on the bench too. */
export const allLiving = (top: Tabletop): Carrier[] =>
  carriers(top).filter(({ footing }) => footing !== 'dead');

export const living = (top: Tabletop): Carrier[] =>
  allLiving(top).filter(({ creature }) => top.heroes.includes(creature));

/** The living heroes at hand, and their hirelings. */
export const fellows = (top: Tabletop): Bearer[] => [
  ...living(top),
  ...hirelingsAmong(top, top.allies),
];

/** Those that this seat may shop and loot for, its own first. */
export const playable = (top: Tabletop): Carrier[] =>
  living(top)
    .filter(({ id }) => top.session.runs(id))
    .sort((a, b) => Number(top.isMine(b.creature)) - Number(top.isMine(a.creature)));

/** For working out what a thing comes to when it is planned as a turn. */
export const onItsTurn = <One extends Bearer>(bearer: One): One => ({ ...bearer, fighting: false });
