import {
  byName,
  type Creature,
  type EventEntry,
  gmOnly,
  type Lens,
  type Play,
  refuse,
} from '@dodeca/engine';
import {
  type CreatureId,
  idSchema,
  isMember,
  LIMITS,
  listLine,
  strong,
  type Telling,
} from '@dodeca/protocol';
import { z } from 'zod';
import type { WithAbilities } from '../abilities/rules.ts';
import { sitOutTheStopped } from '../abilities/stopped.ts';
import { restoreUses } from '../abilities/spending.ts';
import type { Feature, GameOf, PlayOf, RuleEvents } from '../assembly/feature.ts';
import { endEffects } from '../effects/effect.ts';
import { hitPoints } from '../phrases.ts';
import { present } from '../requests/requests.ts';
import { isHero } from '../vitals.ts';
import { clockFace, LONGEST_SPAN, REST, spanInWords } from './clock.ts';
import { linger, lingerEverywhere } from './lingering.ts';

const SPAN = 'to pass must be whole, and come to a year at most';

const timeSchemas = [
  z.strictObject({
    type: z.literal('pass-time'),
    seconds: z.int(SPAN).min(1, 'to pass must be more than 0').max(LONGEST_SPAN, SPAN),
  }),
  z.strictObject({
    type: z.literal('rest'),
    creatures: z.array(idSchema).min(1, 'list cannot be empty').max(LIMITS.creaturesInScene),
  }),
] as const;

export type TimeCommand = z.infer<(typeof timeSchemas)[number]>;

type ClockEvent =
  | { type: 'time-passed'; clock: number }
  /** Tells of a `time-passed` that was no round. */
  | { type: 'time-skipped'; seconds: number; clock: number; resting: boolean };

const clockEvents = (round: number): RuleEvents<ClockEvent, unknown, { clock: number }> => ({
  'time-passed': { evolve: ({ world }, { clock }) => (world.clock = clock) },
  'time-skipped': {
    tell({ seconds, clock, resting }) {
      const { day, time } = clockFace(clock);
      const span = `${resting ? 'a rest of ' : ''}${spanInWords(seconds, round)}`;
      return { line: [`After ${span}, it is `, strong(`${time} on ${day}`)] };
    },
  },
});

/** `regained` names what came back besides HP, such as "2 casts". */
export function tellRest(
  { creature, from, to }: { creature: CreatureId; from: number; to: number },
  regained: string[],
  lens: Lens,
): Telling | null {
  const who = lens.who(creature);
  if (!who) return null;
  const gains = [...(to > from ? [hitPoints(to - from)] : []), ...regained.map(strong)];
  return {
    line: [
      strong(who.name),
      ...(gains.length > 0 ? [' rests, and regains ', ...listLine(gains)] : [' is rested']),
    ],
    ...(to > from && { blow: { creature, text: `+${to - from}`, tone: 'heal' } }),
  };
}

interface Timed {
  sheet: WithAbilities['sheet'];
  world: { clock: number };
}

function moveClock(play: Play<unknown, Timed['world']>, seconds: number): void {
  play.record<ClockEvent>({ type: 'time-passed', clock: play.game.world.clock + seconds });
}

/** The round before this one has gone by. `round` is the length of one. */
export function clockNewRound(play: PlayOf<Timed>, round: number): void {
  if (play.game.fight?.round !== 1) moveClock(play, round);
  sitOutTheStopped(play);
}

/** The last round has gone by, conditions and all, and what lasts only for a fight ends. */
export function clockEndOfFight(
  play: PlayOf<Timed>,
  round: number,
  combatants: CreatureId[],
): void {
  const bearers = combatants.flatMap((id) => play.game.creatures[id] ?? []);
  linger(play, bearers, { seconds: round, round });
  moveClock(play, round);
  endEffects(play, ({ inFight }) => inFight === true);
}

function skipTime(play: PlayOf<Timed>, seconds: number, resting = false): void {
  if (play.game.fight)
    play.bar(resting ? 'Nobody can rest in a fight.' : 'In a fight, time goes by in rounds.');
  moveClock(play, seconds);
  play.record<ClockEvent>({ type: 'time-skipped', seconds, clock: play.game.world.clock, resting });
}

/** They rest whenever a hero of their group does. */
const hirelingsIn = <S extends Timed>({ creatures }: GameOf<S>): Creature<S['sheet']>[] =>
  Object.values(creatures)
    .filter(({ hired, benched, sheet }) => hired && !benched && !sheet.dead)
    .sort(byName);

/** What one game makes of time. */
interface TimeRules<S extends Timed, Rested> {
  /** In seconds. */
  round: number;
  /** It precedes any skip. */
  prepare?(play: PlayOf<S>): void;
  /** What a night's rest does for one living hero or hireling. */
  rest(play: PlayOf<S>, creature: CreatureId, sheet: S['sheet']): Rested;
  rested: EventEntry<Rested, GameOf<S>>;
}

export const timeFeature = <S extends Timed, Rested extends { type: 'rested' }>(
  rules: TimeRules<S, Rested>,
): Feature<S, TimeCommand, ClockEvent> & { events: Pick<typeof rules, 'rested'> } => ({
  schemas: timeSchemas,
  travel(play, seconds) {
    if (seconds > LONGEST_SPAN) refuse('At that pace the journey would take over a year.');
    // While the party is split, strangers keep to the time that goes by for all.
    const isWhole = play.otherWorlds().length === 0;
    const bearers = Object.values(play.game.creatures).filter((each) => isWhole || isMember(each));
    linger(play, bearers, { seconds, round: rules.round });
    rules.prepare?.(play);
    skipTime(play, seconds);
  },
  commands: {
    'pass-time': gmOnly((play, { seconds }) => {
      lingerEverywhere(play, { seconds, round: rules.round });
      play.everywhere(() => {
        rules.prepare?.(play);
        skipTime(play, seconds);
      });
    }),

    // The night goes by for every group, so those of any can rest in it.
    rest: gmOnly((play, { creatures }) => {
      const awake = new Set(creatures);
      play.everywhere(() => {
        for (const { id } of present(play.game, creatures)) {
          const { name, sheet } = play.creature(id);
          if (sheet.dead) refuse(`${name} is dead, and no rest mends that.`);
          if (!isHero(sheet)) refuse(`${name} is no hero, and only heroes rest.`);
        }
      });
      lingerEverywhere(play, { seconds: REST, round: rules.round });
      play.everywhere(() => {
        const resting = present(play.game, [...awake]);
        rules.prepare?.(play);
        skipTime(play, REST, resting.length > 0);
        for (const { id } of resting) {
          const { sheet } = play.creature(id);
          // A condition may have killed it in the night.
          if (!sheet.dead) play.record<Rested>(rules.rest(play, id, sheet));
          awake.delete(id);
        }
        restoreUses(play, creatures);
        for (const { id, sheet } of resting.length > 0 ? hirelingsIn(play.game) : [])
          play.record<Rested>(rules.rest(play, id, sheet));
      });
      if (awake.size > 0) refuse('That creature is not at the table.');
    }),
  },
  events: { ...clockEvents(rules.round), rested: rules.rested },
});
