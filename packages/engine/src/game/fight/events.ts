import { type CreatureId, type Phase, type PhaseId, strong } from '@dodeca/protocol';
import type { EventContext, EventTable } from '../../kernel/events.ts';
import type { Fight, Plan } from '../../kernel/fight.ts';
import { groupIn, pacingOf, PARTY } from '../../kernel/groups.ts';
import type { Pacing, TableState } from '../../kernel/state.ts';
import { tellOf } from '../creatures/events.ts';

export type FightEvent =
  | { type: 'fight-began' }
  | { type: 'fight-ended' }
  | { type: 'fight-joined'; creatures: CreatureId[]; quietly: boolean }
  | { type: 'fight-left'; creatures: CreatureId[] }
  | { type: 'round-began'; round: number }
  | { type: 'phases-set'; phases: Phase[] }
  | { type: 'planned'; creature: CreatureId; plan: Plan | null }
  | { type: 'tie-ordered'; creatures: CreatureId[] }
  | { type: 'turn-began'; creature: CreatureId; phase: PhaseId; secret: boolean }
  | { type: 'turn-taken'; creature: CreatureId; targets: CreatureId[] }
  | { type: 'turn-lost'; creature: CreatureId; reason: string }
  | { type: 'target-dropped'; creature: CreatureId }
  | { type: 'round-missed'; creatures: CreatureId[] }
  | { type: 'stepped'; step: string }
  | { type: 'auto-play-set'; on: boolean }
  | { type: 'phase-play-set'; on: boolean }
  | { type: 'step-scheduled'; dueAt: number | null };

export const inFight =
  <Event>(evolve: (fight: Fight, event: Event) => void) =>
  ({ game }: TableState, event: Event, { group }: EventContext): void => {
    const { fight } = groupIn(game, group);
    if (fight) evolve(fight, event);
  };

const paced =
  <Event>(evolve: (pacing: Pacing, event: Event) => void) =>
  ({ pending }: TableState, event: Event, { group }: EventContext): void =>
    evolve(group === PARTY ? pending : (pending.apart[group] ??= pacingOf(pending, group)), event);

export const fightEvents: EventTable<FightEvent> = {
  'fight-began': {
    evolve({ game }, _, { group }) {
      const cursor = { open: { phase: '', acting: null }, secret: null };
      groupIn(game, group).fight = { round: 0, phases: [], combatants: {}, actedIn: {}, cursor };
    },
    tell: () => ({ line: ['A fight begins'] }),
  },
  'fight-ended': {
    evolve: ({ game }, _, { group }) => (groupIn(game, group).fight = null),
    tell: () => ({ line: ['The fight is over'], heading: true }),
  },
  'fight-joined': {
    evolve: inFight((fight, { creatures }) => {
      for (const id of creatures) {
        const { place } = fight.combatants[id] ?? {};
        fight.combatants[id] = {
          plan: null,
          lastPlan: null,
          precedence: null,
          ...(place && { place }),
        };
      }
    }),
    tell: ({ creatures, quietly }, lens) =>
      quietly ? null : tellOf(lens, creatures, 'joins the fight', 'join the fight'),
  },
  'fight-left': {
    evolve: inFight((fight, { creatures }) => {
      for (const id of creatures) Reflect.deleteProperty(fight.combatants, id);
    }),
    tell: ({ creatures }, lens) => tellOf(lens, creatures, 'leaves the fight', 'leave the fight'),
  },
  'round-began': {
    evolve: inFight((fight, { round }) => {
      fight.round = round;
      for (const combatant of Object.values(fight.combatants)) {
        combatant.lastPlan = combatant.plan ?? combatant.lastPlan;
        combatant.plan = null;
      }
    }),
    tell: ({ round }) => ({ line: [`Round ${round}`], heading: true }),
  },
  'phases-set': {
    evolve: inFight((fight, { phases }) => {
      fight.phases = phases;
      fight.cursor = { open: { phase: phases[0]?.id ?? '', acting: null }, secret: null };
    }),
  },
  planned: {
    evolve: inFight((fight, { creature, plan }) => {
      const combatant = fight.combatants[creature];
      if (!combatant) return;
      // The commonest event of a fight, so it is spared the round trip of `copyOf`.
      combatant.plan = plan && {
        ...plan,
        targets: [...plan.targets],
        evenIfDown: [...plan.evenIfDown],
      };
    }),
  },
  'tie-ordered': {
    evolve: inFight((fight, { creatures }) => {
      creatures.forEach((id, index) => {
        const combatant = fight.combatants[id];
        if (combatant) combatant.precedence = index;
      });
    }),
  },
  'turn-began': {
    evolve: inFight((fight, { creature, phase, secret }) => {
      const spot = { phase, acting: { creature, targets: [] } };
      if (secret) fight.cursor.secret = spot;
      else fight.cursor = { open: spot, secret: null };
    }),
  },
  'turn-taken': {
    evolve: inFight((fight, { creature, targets }) => {
      fight.actedIn[creature] = fight.round;
      const { acting } = fight.cursor.secret ?? fight.cursor.open;
      if (acting?.creature === creature) acting.targets = targets;
    }),
  },
  'turn-lost': {
    evolve: inFight((fight, { creature }) => (fight.actedIn[creature] = fight.round)),
    tell({ creature, reason }, lens) {
      const who = lens.who(creature);
      // The reason can name a foe's weapon or its order.
      const why = lens.reads(creature) ? `: ${reason}` : '';
      return who && { line: [strong(who.name), ` does nothing${why}`] };
    },
  },
  'target-dropped': {
    evolve: inFight((fight, { creature }) => {
      const without = (plan: Plan | null): Plan | null =>
        plan?.targets.includes(creature)
          ? { ...plan, targets: plan.targets.filter((id) => id !== creature) }
          : plan;
      for (const combatant of Object.values(fight.combatants)) {
        combatant.plan = without(combatant.plan);
        combatant.lastPlan = without(combatant.lastPlan);
      }
    }),
  },
  'round-missed': {
    evolve: inFight((fight, { creatures }) => {
      for (const id of creatures) fight.actedIn[id] = fight.round;
    }),
  },
  stepped: {
    evolve: paced((pacing, { step }) => {
      Object.assign(pacing, { step, dueAt: null });
      pacing.phasePlay &&= 'begun';
    }),
  },
  'auto-play-set': { evolve: paced((pacing, { on }) => (pacing.autoPlay = on)) },
  'phase-play-set': { evolve: paced((pacing, { on }) => (pacing.phasePlay = on ? 'asked' : null)) },
  'step-scheduled': { evolve: paced((pacing, { dueAt }) => (pacing.dueAt = dueAt)) },
};
