import type { PromptView, SeatId, SeatView } from '@dodeca/protocol';
import { exitOffers, exitRequests } from '../game/exits/offers.ts';
import { listenerOf } from '../game/groups/turning.ts';
import { questionFor } from '../game/prompts/questions.ts';
import { throwPrompt } from '../game/real-dice/prompt.ts';
import { takeable } from '../history/takeable.ts';
import { stateOf } from '../kernel/focus.ts';
import { lookedAt } from '../kernel/readers.ts';
import { projectRecord } from '../kernel/records.ts';
import type { RuleSet } from '../kernel/rule-set.ts';
import type { Game, Pending, Room, Seat, TableState } from '../kernel/state.ts';
import { typingView } from '../table/journal/together/view.ts';
import { type Journal, journalOf } from '../table/journal/view.ts';
import { runs } from '../table/seats/control.ts';
import { keysView } from '../table/seats/view.ts';
import { revisionOf } from '../table/texts/revision.ts';
import { CONTROLS, type ControlsInputs, controlsInputs } from './controls-view.ts';
import { DESK, type DeskInputs, deskInputs, offerOf } from './desk-view.ts';
import { groupCards } from './groups-view.ts';
import { fields, from, type Viewer, viewerOf, within } from './projector.ts';

interface SeatInputs extends TableState, ControlsInputs {
  whole: TableState;
  secrets: boolean;
  hasKeys: boolean;
  notes: Room['notes'][SeatId] | undefined;
  journal: Journal;
  desk: DeskInputs | null;
}

function questionsFor(rules: RuleSet, game: Game, { prompts }: Pending, seat: Seat): PromptView[] {
  const isGm = seat.role === 'gm';
  return Object.entries(prompts)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([id, prompt]) => {
      const { creature, dueAt, timedOut } = prompt;
      const asked = game.creatures[creature];
      if (!asked || !runs(seat, asked)) return [];
      const question = questionFor(rules, game, prompt, isGm ? 'gm' : 'party');
      if (!question || (question.gmOnly && !isGm)) return [];
      const { title, text, options, fallback, card = null, habit = null, gmOnly } = question;
      const forGm = gmOnly ?? timedOut;
      return { id, creature, title, text, options, fallback, card, habit, dueAt, forGm };
    });
}

const throwsFor = (game: Game, pending: Pending, seat: Seat): PromptView[] =>
  Object.entries(pending.awaited).flatMap(([id, awaited]) => {
    const roller = game.creatures[awaited.wanted.by];
    return roller && runs(seat, roller) ? throwPrompt(id, awaited, roller.name) : [];
  });

const SEAT = fields<SeatInputs, SeatView>({
  id: from(['seat'], ({ id }) => id),
  groups: from(['rules', 'seat', 'whole'], groupCards),
  controls: CONTROLS,
  prompts: from(
    ['rules', 'game', 'pending', 'seat', 'room'],
    (rules, game, pending, seat, room) => [
      ...throwsFor(game, pending, seat),
      ...questionsFor(rules, game, pending, seat).map((prompt) =>
        room.pause ? { ...prompt, dueAt: null } : prompt,
      ),
    ],
  ),
  exits: from(['rules', 'game', 'seat'], exitOffers),
  exitRequests: from(['rules', 'whole', 'seat'], (rules, { game }, { role }) =>
    role === 'gm' ? exitRequests(rules, game) : undefined,
  ),
  notes: from(['notes'], (notes = {}) => projectRecord(notes, revisionOf)),
  handouts: from(['journal'], ({ latest }) => latest),
  journal: from(['journal'], ({ stamp }) => stamp),
  typing: from(['room', 'seat', 'hasKeys'], (room, seat, isOwnAndLive) =>
    isOwnAndLive ? typingView(room, seat) : undefined,
  ),
  savedRolls: from(
    ['room', 'seat', 'secrets'],
    ({ savedRolls }, { id }, secrets) => (secrets ? savedRolls[id] : undefined) ?? [],
  ),
  realDice: from(['room', 'seat'], ({ realDice }, { id }) => realDice.seats[id] ?? false),
  takeBack: from(['history', 'pending', 'seat'], (history, pending, { id, role }) => {
    const step = role === 'player' ? takeable({ history, pending }, id) : null;
    return step && offerOf([step]);
  }),
  keys: from(['room', 'seat', 'hasKeys'], ({ seats }, seat, hasKeys) =>
    hasKeys ? keysView(seats, seat) : null,
  ),
  gm: within('desk', DESK),
});

const IF_SEATED = within('seated', SEAT);

interface Viewing {
  /** Without them, it leaves out what the player keeps from the GM. */
  secrets?: boolean;
  /** For a replay: the role that the seat has today, which may be less than it had then. */
  replayAs?: Seat['role'];
}

/** What one seat is shown besides its audience's view, from `first` on. It is null for nobody's. */
export function seatViewer(
  rules: RuleSet,
  id: SeatId | null,
  first: TableState,
  { secrets = true, replayAs }: Viewing = {},
): Viewer<SeatView | null> {
  function inputsOf(whole: TableState): SeatInputs | null {
    const then = id === null ? undefined : whole.room.seats[id];
    if (then?.status !== 'seated') return null;
    const seat = replayAs && replayAs !== then.role ? { ...then, role: replayAs } : then;
    const state = stateOf(rules, whole, lookedAt(whole, listenerOf(seat)));
    const { room, game, pending, history } = state;
    const { world, creatures, tokens, turns, followers, targets } = controlsInputs(
      rules,
      seat,
      state,
    );
    return {
      rules,
      seat,
      world,
      creatures,
      tokens,
      turns,
      followers,
      targets,
      whole,
      secrets,
      hasKeys: secrets && !replayAs,
      room,
      game,
      pending,
      history,
      notes: secrets ? room.notes[seat.id] : undefined,
      journal: journalOf(whole, { seat, secrets }),
      desk: seat.role === 'gm' ? deskInputs(rules, seat, whole, replayAs !== undefined) : null,
    };
  }
  return viewerOf(IF_SEATED, (state) => ({ seated: inputsOf(state) }), first);
}
