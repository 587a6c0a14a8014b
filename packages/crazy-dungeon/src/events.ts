import type { Game, Lens } from '@dodeca/engine';
import type { Telling } from '@dodeca/protocol';
import type { CombatEvent } from './combat/events.ts';
import { tellImprovised, tellMiss } from './combat/tell.ts';
import type { Sheet } from './creatures/sheet.ts';
import type { Damaged } from './damage/damage.ts';
import { tellDamage } from './damage/tell.ts';
import { writeCount } from './gear/items.ts';
import { type Overridden, writeOverride } from './overrides/events.ts';
import { tellOverride } from './overrides/tell.ts';

export type DungeonEvent = CombatEvent | Damaged | Overridden;

export function evolve(game: Game<Sheet>, event: DungeonEvent): void {
  if (event.type === 'missed' || event.type === 'improvised') return;
  const sheet = game.creatures[event.creature]?.sheet;
  if (!sheet) return;
  switch (event.type) {
    case 'item-spent':
      if (sheet.kind === 'hero') writeCount(sheet.items, event.item, event.left);
      return;
    case 'damaged':
      sheet.hp = event.to;
      sheet.dead = event.health === 'dead';
      return;
    case 'overridden':
      writeOverride(sheet, event.override);
  }
}

export function tell(event: DungeonEvent, lens: Lens): Telling | null {
  switch (event.type) {
    case 'item-spent':
      return null;
    case 'missed':
      return tellMiss(event.strike, lens);
    case 'improvised':
      return tellImprovised(event.creature, event.words, lens);
    case 'damaged':
      return tellDamage(event, lens);
    case 'overridden':
      return tellOverride(event, lens);
  }
}
