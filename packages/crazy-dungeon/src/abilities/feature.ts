import {
  abilityFeature,
  type AbilityRules,
  reworkingFeature,
  type Harm,
} from '@dodeca/adventuring';
import { saveText } from '@dodeca/adventuring/public';
import type { CreatureId } from '@dodeca/protocol';
import { bestiaryOf } from '../bestiary/bestiary.ts';
import { ownWeaponAttacks } from '../combat/hero-attacks.ts';
import { monsterAttacks } from '../combat/monster-attacks.ts';
import { type AttackClass, NON_COMBAT, PHASE_OF_CLASS } from '../combat/phases.ts';
import type { Score } from '../creatures/scores.ts';
import { mayBeShielded } from '../damage/armor-spell.ts';
import { type DamageFrame, hpAfter, landDamage } from '../damage/damage.ts';
import { overrulable } from '../overrides/feature.ts';
import type { Dungeon } from '../play.ts';
import { poolOf } from '../rolls/pool.ts';
import { rolledRow } from '../rolls/pool-words.ts';
import { rollFor } from '../rolls/roll-for.ts';
import { ABILITY_TERMS } from './terms.ts';

const damageTo = (creature: CreatureId, { source, amount }: Harm, told?: true): DamageFrame => ({
  type: 'damage',
  creature,
  amount,
  cause: { kind: 'ability', by: source.by, name: source.name, ...(told && { told }) },
});

const rules: AbilityRules<Dungeon> = {
  ...overrulable,
  terms: ABILITY_TERMS,
  bestiary: ({ monsters }) => bestiaryOf(monsters),
  phaseOf: (_, ability) =>
    ability.class ? PHASE_OF_CLASS[ability.class as AttackClass] : NON_COMBAT,
  limitedAttacks: (sheet) =>
    (sheet.kind === 'hero' ? ownWeaponAttacks(sheet) : monsterAttacks(sheet.attacks)).map(
      ({ id, name, traits }) => ({ key: id, name, ...traits }),
    ),

  rollSave(play, saver, save) {
    const pool = poolOf(saver.sheet, save.score as Score, 'check', play.game.world.options);
    const rolled = rollFor(play, saver, pool, 'check');
    const row = rolledRow(rolled, rolled.total > (save.tn ?? 0));
    const basis = `${saveText(ABILITY_TERMS, save)}: ${row.basis}`;
    return { ...row, basis, word: row.won ? 'Saves' : 'Fails' };
  },
  woundOf(game, { id, sheet }, harm) {
    const damage = damageTo(id, harm);
    return mayBeShielded(game, damage) ? null : hpAfter(sheet, damage);
  },
  hurt(play, { id }, harm, told) {
    if (told) landDamage(play, damageTo(id, harm, told));
    else play.push<DamageFrame>(damageTo(id, harm));
  },
};

export const abilities = abilityFeature(rules);
export const reworking = reworkingFeature(rules);
