import { roll } from '@dodeca/dice';
import type { Creature, Play, Turn } from '@dodeca/engine';
import type { ActionOption, CreatureId, DamageRow, Modifier } from '@dodeca/protocol';
import type { Sheet } from '../creatures/sheet.ts';
import { type Wound, wound } from '../damage/wound.ts';

export interface Attacked {
  type: 'attacked';
  attacker: CreatureId;
  target: CreatureId;
  weapon: string;
  mark: string;
  face: number;
  modifiers: Modifier[];
  total: number;
  ac: number;
  /** Null on a miss. */
  hit: { damage: DamageRow; wound: Wound } | null;
}

const strengthOf = ({ strength }: Sheet): Modifier[] =>
  strength === 0 ? [] : [{ name: 'Strength', amount: strength }];

export const attackOption = ({ side, sheet }: Creature<Sheet>): ActionOption => ({
  id: 'melee',
  name: sheet.weapon.name,
  art: sheet.weapon.art,
  phase: side,
  summary: `Roll 1d20+${sheet.hd + sheet.strength}, deal ${sheet.weapon.damage}`,
  cost: null,
  takes: 'target',
  barred: null,
});

export function attack(play: Play<Sheet, Attacked>, { actor, targets }: Turn<Sheet>): void {
  const { hd, strength, weapon } = actor.sheet;
  const land = (victim: Sheet): Attacked['hit'] => {
    const rolled = roll(weapon.damage, play.dice);
    const total = Math.max(1, rolled.total + strength);
    return {
      damage: { source: weapon.name, dice: rolled.dice, modifiers: strengthOf(actor.sheet), total },
      wound: wound(victim, total),
    };
  };
  for (const target of targets) {
    const face = play.dice(20);
    const total = face + hd + strength;
    const { ac } = target.sheet;
    const hits = face === 20 || (face !== 1 && total >= ac);
    play.record({
      type: 'attacked',
      attacker: actor.id,
      target: target.id,
      weapon: weapon.name,
      mark: play.game.fight?.phases.find(({ id }) => id === actor.side)?.mark ?? '',
      face,
      modifiers: [{ name: 'Hit Dice', amount: hd }, ...strengthOf(actor.sheet)],
      total,
      ac,
      hit: hits ? land(target.sheet) : null,
    });
  }
}
