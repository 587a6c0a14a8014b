import type { Command } from '@dodeca/protocol';
import { creatureFeature } from '../game/creatures/commands.ts';
import { deedFeature } from '../game/creatures/deeds.ts';
import { heroFeature } from '../game/creatures/heroes.ts';
import { tokenFeature } from '../game/creatures/tokens.ts';
import { exitFeature } from '../game/exits/commands.ts';
import { fightFeature } from '../game/fight/commands.ts';
import { listFeature } from '../game/fight/list/commands.ts';
import { planFeature } from '../game/fight/planning.ts';
import { fogFeature } from '../game/fog/commands.ts';
import { benchFeature } from '../game/groups/bench.ts';
import { groupFeature } from '../game/groups/commands.ts';
import { pauseFeature } from '../game/pause.ts';
import { peopleFeature } from '../game/people/commands.ts';
import { prepFeature } from '../game/prep/commands.ts';
import { promptFeature } from '../game/prompts/commands.ts';
import { realDiceFeature } from '../game/real-dice/commands.ts';
import { rollTableFeature } from '../game/roll-tables/commands.ts';
import { ruleFeature } from '../game/rules/commands.ts';
import { sceneFeature } from '../game/scenes/commands.ts';
import { doorFeature } from '../game/scenes/doors.ts';
import { editFeature } from '../game/scenes/editing.ts';
import { moveFeature } from '../game/scenes/moving.ts';
import { noteFeature } from '../game/scenes/notes.ts';
import { pictureFeature } from '../game/scenes/pictures.ts';
import { reshapingFeature } from '../game/scenes/reshaping.ts';
import { triggerFeature } from '../game/triggers/commands.ts';
import { historyFeature } from '../history/commands.ts';
import { correctionFeature } from '../history/correct.ts';
import type { Reversal } from '../history/reversals.ts';
import { takeBackFeature } from '../history/take-back.ts';
import type { EventOf } from '../kernel/events.ts';
import type { Handler, Handlers } from '../kernel/feature.ts';
import type { RuleSet } from '../kernel/rule-set.ts';
import { stepEvents, type StepMark } from '../kernel/steps/events.ts';
import type { Transaction } from '../kernel/transaction.ts';
import { chatFeature } from '../table/chat/commands.ts';
import { savedRollFeature } from '../table/chat/saved-rolls.ts';
import { journalFeature } from '../table/journal/commands.ts';
import { togetherFeature } from '../table/journal/together/commands.ts';
import { musicFeature } from '../table/music/commands.ts';
import { seatFeature } from '../table/seats/commands.ts';
import { deviceFeature } from '../table/seats/devices.ts';
import { roleFeature } from '../table/seats/roles.ts';
import { settingFeature } from '../table/settings.ts';
import { spectatorFeature } from '../table/spectators/commands.ts';

const FEATURES = [
  seatFeature,
  deviceFeature,
  roleFeature,
  chatFeature,
  savedRollFeature,
  journalFeature,
  togetherFeature,
  musicFeature,
  spectatorFeature,
  settingFeature,
  pauseFeature,
  creatureFeature,
  deedFeature,
  heroFeature,
  tokenFeature,
  peopleFeature,
  sceneFeature,
  doorFeature,
  editFeature,
  reshapingFeature,
  moveFeature,
  noteFeature,
  pictureFeature,
  prepFeature,
  fogFeature,
  exitFeature,
  triggerFeature,
  groupFeature,
  benchFeature,
  fightFeature,
  planFeature,
  listFeature,
  promptFeature,
  realDiceFeature,
  rollTableFeature,
  ruleFeature,
  historyFeature,
  correctionFeature,
  takeBackFeature,
];

type Listed = (typeof FEATURES)[number];

type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

const merged = <Part extends object>(parts: Part[]): AllOf<Part> =>
  Object.assign({}, ...parts) as AllOf<Part>;

export type TableEvent =
  EventOf<Extract<Listed, { events: object }>['events'] | typeof stepEvents> | StepMark | Reversal;

export const EVENTS = merged([
  stepEvents,
  ...FEATURES.flatMap((each) => ('events' in each ? each.events : [])),
]);

/** Its type fails to compile while any of the protocol's commands has no handler. */
const handlers: Handlers<Transaction, Command, RuleSet> = merged(
  FEATURES.map(({ commands }) => commands),
);

export const handlerFor = ({ type }: Command): Handler<Transaction, Command, RuleSet> =>
  handlers[type];
