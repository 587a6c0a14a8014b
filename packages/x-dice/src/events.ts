import type { Game, Lens } from '@dodeca/engine';
import type { Telling } from '@dodeca/protocol';
import type { Attacked } from './combat/attack.ts';
import { type InitiativeRolled, tellInitiative } from './combat/initiative.ts';
import { tellAttack } from './combat/tell-attack.ts';
import type { Sheet } from './creatures/sheet.ts';
import { type Hurt, tellHurt } from './damage/hurt.ts';

export type XDiceEvent = InitiativeRolled | Attacked | Hurt;

export function evolve(game: Game<Sheet>, event: XDiceEvent): void {
  if (event.type === 'initiative-rolled') return;
  const wound = event.type === 'hurt' ? event.wound : event.hit?.wound;
  const sheet = game.creatures[event.target]?.sheet;
  if (sheet && wound) sheet.hp = wound.to;
}

export function tell(event: XDiceEvent, lens: Lens): Telling | null {
  switch (event.type) {
    case 'initiative-rolled':
      return tellInitiative(event);
    case 'attacked':
      return tellAttack(event, lens);
    case 'hurt':
      return tellHurt(event, lens);
  }
}
