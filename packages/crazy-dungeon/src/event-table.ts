import type { Game, Lens } from '@dodeca/engine';
import type { CreatureId, Telling } from '@dodeca/protocol';
import type { Hero, Sheet } from './creatures/sheet.ts';
import type { World } from './world.ts';

export type DungeonGame = Game<Sheet, World>;

export interface EventEntry<Event> {
  evolve?(game: DungeonGame, event: Event): void;
  tell?(event: Event, lens: Lens): Telling | null;
}

/** For each of a feature's events, how it changes the game and how it is told. */
export type EventTable<Event extends { type: string }> = {
  [Type in Event['type']]: EventEntry<Extract<Event, { type: Type }>>;
};

export const onSheet =
  <Event extends { creature: CreatureId }>(write: (sheet: Sheet, event: Event) => void) =>
  (game: DungeonGame, event: Event): void => {
    const sheet = game.creatures[event.creature]?.sheet;
    if (sheet) write(sheet, event);
  };

export const onHero = <Event extends { creature: CreatureId }>(
  write: (hero: Hero, event: Event) => void,
): ((game: DungeonGame, event: Event) => void) =>
  onSheet((sheet, event) => {
    if (sheet.kind === 'hero') write(sheet, event);
  });
