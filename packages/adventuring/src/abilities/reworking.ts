// The GM changes what one placed monster can do. The bestiary, and others of its kind, stay as they are.
import { copyOf, gmOnly, refuse } from '@dodeca/engine';
import { counted, type CreatureId, housekeeping, idSchema, strong } from '@dodeca/protocol';
import { z } from 'zod';
import { type Feature, onSheet, type RuleEvents } from '../assembly/feature.ts';
import { wholeSchema } from '../schemas.ts';
import { type Ability, ABILITY_LIMITS } from './ability.ts';
import { setGifts } from './events.ts';
import { type Gifted, heldBy, usesLeft } from './held.ts';
import {
  type AbilityPlay,
  type AbilityRules,
  type Bearer,
  usablesOf,
  type WithAbilities,
} from './rules.ts';
import { abilitySchemas } from './schemas.ts';

interface SetAbilities {
  type: 'set-abilities';
  creature: CreatureId;
  abilities: Ability[];
}

interface SetUses {
  type: 'set-uses';
  creature: CreatureId;
  /** An ability's key, or an attack's id. */
  of: string;
  left: number;
}

export type Reworking = SetAbilities | SetUses;

type ReworkEvent =
  | { type: 'abilities-set'; creature: CreatureId; abilities: Ability[] }
  | { type: 'uses-set'; creature: CreatureId; name: string; left: number };

const events: RuleEvents<ReworkEvent, WithAbilities['sheet']> = {
  'abilities-set': {
    evolve: onSheet((sheet, { abilities }) => {
      if (sheet.kind !== 'monster') return;
      if (abilities[0]) sheet.abilities = copyOf(abilities);
      else delete sheet.abilities;
    }),
    tell({ creature }, lens) {
      const who = lens.gm && lens.who(creature);
      return who ? housekeeping(strong(who.name), '’s abilities are changed') : null;
    },
  },
  'uses-set': {
    tell({ creature, name, left }, lens) {
      const who = lens.gm && lens.who(creature);
      const words = `’s ${name} has ${counted(left, 'use')} left`;
      return who ? housekeeping(strong(who.name), words) : null;
    },
  },
};

function monsterCalled(play: AbilityPlay, creature: CreatureId): Bearer {
  const monster = play.creature(creature);
  if (monster.sheet.kind === 'hero') refuse(`${monster.name}’s abilities come from items.`);
  return monster;
}

function setUsed(play: AbilityPlay, creature: CreatureId, counts: [string, number][]): void {
  const kept = counts.filter(([, count]) => count > 0);
  setGifts(play, creature, { used: kept[0] ? Object.fromEntries(kept) : null });
}

/** A key goes by an ability's place in the list. This gives each old one's new key, or null if it is gone. */
function keysAfter(sheet: Gifted, abilities: Ability[]): Map<string, string | null> {
  const old = (sheet.kind === 'monster' && sheet.abilities) || [];
  const keys = heldBy({ ...sheet, kind: 'monster', abilities }).map(({ key }) => key);
  const isNew = (ability?: Ability): boolean => old.every(({ name }) => name !== ability?.name);
  return new Map(
    heldBy(sheet).map(({ key }, index) => {
      const isSame = (ability?: Ability): boolean => ability?.name === old[index]?.name;
      const moved = isSame(abilities[index]) ? index : abilities.findIndex(isSame);
      const isRenamed = moved < 0 && abilities.length === old.length && isNew(abilities[index]);
      return [key, keys[isRenamed ? index : moved] ?? null];
    }),
  );
}

function setAbilities(play: AbilityPlay, { creature, abilities }: SetAbilities): void {
  const { name, sheet } = monsterCalled(play, creature);
  const { fight } = play.game;
  const keys = keysAfter(sheet, abilities);
  const plan = fight?.actedIn[creature] !== fight?.round && fight?.combatants[creature]?.plan;
  if (plan && keys.has(plan.action) && keys.get(plan.action) !== plan.action)
    refuse(`${name} has an order to use ${plan.name}. Give it another order first.`);
  play.record<ReworkEvent>({ type: 'abilities-set', creature, abilities });
  if (!sheet.used) return;
  const counts = Object.entries(sheet.used).flatMap(([key, count]): [string, number][] => {
    const now = keys.has(key) ? keys.get(key) : key;
    return now ? [[now, count]] : [];
  });
  setUsed(play, creature, counts);
}

function setUses(play: AbilityPlay, rules: AbilityRules, { creature, of, left }: SetUses): void {
  const { name, sheet } = monsterCalled(play, creature);
  const limited =
    usablesOf(rules, sheet).find(({ key }) => key === of) ??
    refuse(`${name} has no such ability or attack.`);
  const most = usesLeft({ ...sheet, used: {} }, of, limited);
  if (most === Infinity) refuse(`${limited.name} can be used any number of times.`);
  if (left > most) refuse(`${limited.name} has ${counted(most, 'use')} at most.`);
  play.record<ReworkEvent>({ type: 'uses-set', creature, name: limited.name, left });
  setUsed(play, creature, Object.entries({ ...sheet.used, [of]: most - left }));
}

export const reworkingFeature = <S extends WithAbilities>(
  rules: AbilityRules<S>,
): Feature<WithAbilities, Reworking, ReworkEvent> => ({
  schemas: [
    z.strictObject({
      type: z.literal('set-abilities'),
      creature: idSchema,
      abilities: abilitySchemas(rules.terms).abilities,
    }),
    z.strictObject({
      type: z.literal('set-uses'),
      creature: idSchema,
      of: idSchema,
      left: wholeSchema(0, ABILITY_LIMITS.uses),
    }),
  ],
  commands: {
    'set-abilities': gmOnly(setAbilities),
    'set-uses': gmOnly((play, command) => setUses(play, rules, command)),
  },
  events,
});
