import { bestiaryFeature } from '@dodeca/adventuring';
import type { MonsterCommand } from '@dodeca/adventuring/public';
import type { Feature } from '../feature.ts';
import type { DungeonPlay } from '../play.ts';
import { shownName } from './veil.ts';

function veilAttacks(play: DungeonPlay): void {
  for (const { id, truth, sheet } of Object.values(play.game.creatures)) {
    const veiled = truth !== null;
    if (sheet.kind !== 'monster') continue;
    if (sheet.attacks.every((attack) => attack.name === shownName(attack, veiled))) continue;
    play.record({ type: 'attacks-veiled', creature: id, veiled });
  }
}

export const monsters: Feature<MonsterCommand> = { ...bestiaryFeature, upkeep: veilAttacks };
