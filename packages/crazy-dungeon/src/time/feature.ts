import { onSheet, tellRest, timeFeature } from '@dodeca/adventuring';
import { counted, type CreatureId } from '@dodeca/protocol';
import { startFading } from '../effects/fading.ts';
import type { Dungeon } from '../play.ts';
import { hpAfterRest, ROUND } from './clock.ts';

interface Rested {
  type: 'rested';
  creature: CreatureId;
  /** HP before and after. */
  from: number;
  to: number;
  /** How many came back. */
  casts: number;
  claws: number;
}

const regained = ({ casts, claws }: Rested): string[] => [
  ...(casts > 0 ? [counted(casts, 'cast')] : []),
  ...(claws > 0 ? [counted(claws, 'Claw')] : []),
];

export const time = timeFeature<Dungeon, Rested>({
  round: ROUND,
  prepare: startFading,
  rest(play, creature, sheet) {
    const [casts, claws] = sheet.kind === 'hero' ? [sheet.castsUsed, sheet.clawsUsed] : [0, 0];
    const to = hpAfterRest(sheet, play.game.world.options);
    return { type: 'rested', creature, from: sheet.hp, to, casts, claws };
  },
  rested: {
    evolve: onSheet((sheet, { to }) =>
      Object.assign(sheet, { hp: to }, sheet.kind === 'hero' && { castsUsed: 0, clawsUsed: 0 }),
    ),
    tell: (event, lens) => tellRest(event, regained(event), lens),
  },
});
