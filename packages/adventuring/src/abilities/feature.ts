import { gmOnly } from '@dodeca/engine';
import type { PhaseId } from '@dodeca/protocol';
import type { Feature, Offer } from '../assembly/feature.ts';
import { ABILITY_LIMITS, isKindly } from './ability.ts';
import { type AbilityEvent, abilityEvents, setGifts } from './events.ts';
import { type Held, heldFor, priceOfUse } from './held.ts';
import { type EndFrame, recharge, tick } from './round-end.ts';
import {
  type AbilityPlay,
  type AbilityRules,
  type Bearer,
  type WithAbilities,
  type WorkingFrame,
} from './rules.ts';
import { sitOutTheStopped } from './stopped.ts';
import { type TrapFrame, trapProcedure } from './traps.ts';
import { unleash, type UnleashCommand, unleashSchema } from './unleashing.ts';
import { resumeSetOff, type SetOffFrame, useAbility } from './using.ts';
import { artOf, summaryOf } from './view.ts';
import { resumeWorking } from './workings.ts';

type AbilityFrame = WorkingFrame | SetOffFrame | EndFrame | TrapFrame;

function offerOf(
  rules: AbilityRules,
  user: Bearer,
  held: Held,
  world: WithAbilities['world'],
  phase: PhaseId | null,
): Offer<WithAbilities> {
  const { key, ability } = held;
  const { name, to, does, area, most = area ? ABILITY_LIMITS.targets : 1 } = ability;
  const { cost, barred } = priceOfUse(user.sheet, key, ability);
  const aimed = to === 'other' && does.length > 0;
  return {
    option: {
      id: key,
      name,
      art: artOf(held),
      phase,
      summary: summaryOf(rules.terms, held),
      takes: aimed ? 'target' : 'nothing',
      ...(aimed && most > 1 && { most, sweeps: true }),
      ...(aimed && area && { area }),
      ...(aimed && isKindly(does) && { friendly: true }),
      cost,
      barred: rules.barToTurn?.(user.sheet, world) ?? barred,
    },
    does,
    item: held.item?.id,
    act(play, { actor, targets }) {
      const mark = play.game.fight?.phases.find(({ id }) => id === phase)?.mark;
      useAbility(
        play,
        actor,
        held,
        targets.map(({ id }) => id),
        mark,
      );
    },
  };
}

/** An ability's name must not give away a monster that goes by an alias. */
function keepVeils(play: AbilityPlay): void {
  for (const { id, truth, sheet } of Object.values(play.game.creatures)) {
    if (sheet.kind === 'hero' || sheet.veil === truth?.name) continue;
    if (sheet.abilities ?? sheet.veil) setGifts(play, id, { veil: truth?.name ?? null });
  }
}

export function abilityFeature<S extends WithAbilities>(
  own: AbilityRules<S>,
): Feature<WithAbilities, UnleashCommand, AbilityEvent, AbilityFrame> {
  const rules: AbilityRules = own;
  return {
    schemas: [unleashSchema(rules.terms)],
    commands: { unleash: gmOnly(unleash) },
    events: abilityEvents,
    procedures: {
      working: { resume: (play, frame) => resumeWorking(play, rules, frame) },
      'trap-sprung': trapProcedure,
      'set-off': { resume: resumeSetOff },
      'condition-due': { resume: (play, { creatures, id }) => tick(play, rules, creatures, id) },
      'recharge-due': { resume: (play, { creature }) => recharge(play, rules, creature) },
    },
    options: (user, world) =>
      heldFor(user.sheet, 'turn').map((held) =>
        offerOf(rules, user, held, world, rules.phaseOf(user, held.ability)),
      ),
    deeds: (user, world, timing) =>
      timing === 'between-fights'
        ? heldFor(user.sheet, 'turn').map((held) => offerOf(rules, user, held, world, null))
        : [],
    upkeep(play) {
      keepVeils(play);
      sitOutTheStopped(play);
    },
  };
}
