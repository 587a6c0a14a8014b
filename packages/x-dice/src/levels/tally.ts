import { present } from '@dodeca/adventuring';
import type { Creature } from '@dodeca/engine';
import { type CreatureId, isFoe } from '@dodeca/protocol';
import type { Monster, Sheet } from '../creatures/sheet.ts';
import type { XDicePlay } from '../play.ts';
import type { LevelEvent } from './events.ts';
import { monsterXp } from './experience.ts';

// Lists the foes that are worth XP, for the GM to share out.

const ROUTS = ['asleep', 'held', 'charmed', 'fleeing'];

function tally(
  play: XDicePlay,
  { id: creature, name, truth }: Creature<Sheet>,
  { hd, dead }: Monster,
  as: 'slain' | 'routed',
): void {
  // One that has been brought back to life is struck off again.
  const spoil = dead || as === 'routed' ? { what: truth?.name ?? name, xp: monsterXp(hd) } : null;
  play.record<LevelEvent>({ type: 'monster-tallied', creature, as, spoil });
}

export function tallyTheDead(play: XDicePlay): void {
  for (const each of Object.values(play.game.creatures)) {
    const { sheet } = each;
    if (sheet.kind !== 'monster' || sheet.tallied === 'routed') continue;
    const isSlain = sheet.tallied === 'slain';
    if (sheet.dead !== isSlain && (isSlain || isFoe(each))) tally(play, each, sheet, 'slain');
  }
}

/** As a fight ends, a foe that is out of it alive has been beaten too. */
export function tallyTheRouted(play: XDicePlay, combatants: CreatureId[]): void {
  for (const each of present(play.game, combatants)) {
    const { sheet } = each;
    if (sheet.kind !== 'monster' || !isFoe(each) || sheet.tallied) continue;
    if (ROUTS.some((id) => sheet.effects[id])) tally(play, each, sheet, 'routed');
  }
}
