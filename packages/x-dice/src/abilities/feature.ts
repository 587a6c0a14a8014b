import { abilityFeature, type AbilityRules, reworkingFeature } from '@dodeca/adventuring';
import { bestiaryOf } from '../bestiary/bestiary.ts';
import { attacksOf } from '../combat/attack.ts';
import { phaseOf } from '../combat/initiative.ts';
import { barToTurn } from '../combat/turns.ts';
import type { Ability } from '../creatures/abilities.ts';
import { land } from '../damage/feature.ts';
import { woundOf } from '../damage/wound.ts';
import { overrulable } from '../overrides/feature.ts';
import type { XDice } from '../play.ts';
import { diceOf } from '../rolls/pools.ts';
import { rollSave, savedRow } from '../rolls/save.ts';
import { ABILITY_TERMS } from './terms.ts';

const rules: AbilityRules<XDice> = {
  ...overrulable,
  terms: ABILITY_TERMS,
  bestiary: ({ monsters }) => bestiaryOf(monsters),
  phaseOf,
  barToTurn,
  hitDiceOf: (sheet, world) => diceOf(sheet, 'hd', world),
  limitedAttacks: (sheet) =>
    attacksOf(sheet).map(({ id, name, traits }) => ({ key: id, name, ...traits })),
  rollSave: (play, saver, { score, tn }) =>
    savedRow(rollSave(play, saver, score as Ability, undefined, tn)),
  woundOf: (game, victim, { amount }) => overrulable.woundOf(game, victim, amount),
  hurt: (play, victim, { amount, source }) => land(play, woundOf(victim, amount), source.by),
};

export const abilities = abilityFeature(rules);
export const reworking = reworkingFeature(rules);
