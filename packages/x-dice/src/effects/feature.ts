import { endEffect, type Lasting, listed, setEffect } from '@dodeca/adventuring/public';
import type { CreatureId } from '@dodeca/protocol';
import type { Feature, XDicePlay } from '../play.ts';
import type { ConditionId } from './conditions.ts';

/** A condition that is already there keeps the later of the two ends. */
export function inflict(
  play: XDicePlay,
  creature: CreatureId,
  kind: ConditionId,
  lasting: Lasting & { by?: CreatureId },
): void {
  const old = play.game.creatures[creature]?.sheet.effects[kind];
  if (old && (old.until ?? Infinity) >= (lasting.until ?? Infinity)) return;
  setEffect(play, creature, kind, { kind, ...lasting });
}

export const effects: Feature = {
  // Nothing lasts on the dead, so one who is raised starts afresh.
  upkeep(play) {
    for (const { id: creature, sheet } of Object.values(play.game.creatures)) {
      for (const [id] of sheet.dead ? listed(sheet.effects) : []) endEffect(play, creature, id);
    }
  },
};
