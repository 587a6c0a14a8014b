// The GM asks for a roll, and the request waits until everyone has made it.
import type { Lens, Question } from '@dodeca/engine';
import type { CreatureId, PromptOption } from '@dodeca/protocol';
import type { DungeonGame } from '../event-table.ts';
import type { Procedure } from '../feature.ts';
import type { DungeonPlay } from '../play.ts';
import { poolText } from '../rolls/pool.ts';
import { poolSources } from '../rolls/pool-sources.ts';
import { attempt, poolFor, present, type Roller, rollerNamed } from './attempt.ts';
import { knownTn, tellCheck, termsText } from './check-card.ts';
import { chanceToBeat, checkName } from './check.ts';
import type { RequestFrame, Terms } from './frames.ts';
import { namesOf } from './names.ts';

const OWN = 'roll';
const ALL = 'roll-all';
const STOP = 'stop-waiting';

const waitingFor = (game: DungeonGame, { asked, attempts }: RequestFrame): Roller[] =>
  present(game, asked).filter(({ id }) => !attempts.some(({ creature }) => creature === id));

function rollOption(game: DungeonGame, roller: Roller, terms: Terms, lens: Lens): PromptOption {
  const pool = poolFor(game, roller, terms);
  const tn = knownTn(terms, lens);
  return {
    id: OWN,
    label: `Roll ${poolText(pool)}`,
    detail: poolSources(pool),
    creature: null,
    art: 'rolling-dices',
    ...(tn !== undefined && { outcome: chanceToBeat(pool, tn) }),
  };
}

function ownQuestion(game: DungeonGame, roller: Roller, terms: Terms, lens: Lens): Question {
  const option = rollOption(game, roller, terms, lens);
  const tn = knownTn(terms, lens);
  const aim =
    tn === undefined
      ? 'The GM will say how it goes.'
      : `Beat TN ${tn}: the chance is ${option.outcome}.`;
  return {
    creature: roller.id,
    topic: 'own-roll',
    title: `Roll ${checkName(terms.check)}`,
    text: `The GM asks ${roller.name} for a roll. ${aim}`,
    options: [option],
    fallback: OWN,
  };
}

function questions(game: DungeonGame, frame: RequestFrame, lens: Lens): Question[] {
  const { terms, attempts, asked } = frame;
  const waiting = waitingFor(game, frame);
  // The GM's question stays with one creature, so that a click is not made stale by a player's roll.
  const [anchor] = present(game, asked);
  if (!anchor || waiting.length === 0) return [];
  const each = waiting.map((roller): PromptOption => ({
    ...rollOption(game, roller, terms, lens),
    id: roller.id,
    label: `Roll for ${roller.name}`,
    art: roller.art,
  }));
  const all = {
    id: ALL,
    label: 'Roll for all who are left',
    detail: 'One card then shows every result',
    creature: null,
    art: 'rolling-dices',
  };
  const stop = {
    id: STOP,
    label: 'Stop waiting',
    detail: 'Go on with the rolls that are in',
    creature: null,
    art: 'hourglass',
  };
  return [
    ...waiting.map((roller) => ownQuestion(game, roller, terms, lens)),
    {
      creature: anchor.id,
      topic: 'whole-request',
      gmOnly: true,
      title: termsText(terms, lens),
      text: `Waiting for ${namesOf(waiting)}.`,
      card: tellCheck(terms, attempts, lens)?.card,
      options: [all, ...each, stop],
      fallback: ALL,
    },
  ];
}

function rollAndWait(play: DungeonPlay, frame: RequestFrame, rollers: Roller[]): void {
  const { terms } = frame;
  const attempts = rollers.map((roller) => attempt(play, roller, terms));
  if (attempts.length > 0) play.record({ type: 'request-answered', terms, attempts });
  play.push({ ...frame, attempts: [...frame.attempts, ...attempts] });
}

export const rollRequest: Procedure<RequestFrame> = {
  questions,
  resume(play, frame, reply) {
    if (!reply || reply.option === STOP) {
      play.record({ type: 'request-settled', terms: frame.terms, attempts: frame.attempts });
      return;
    }
    const chosen = reply.option === OWN ? reply.creature : reply.option;
    const rollers = waitingFor(play.game, frame).filter(({ id }) => [ALL, id].includes(chosen));
    rollAndWait(play, frame, rollers);
  },
};

/** The GM is not made to answer for what the GM runs: those roll at once. */
export function askForRoll(
  play: DungeonPlay,
  asked: CreatureId[],
  terms: Terms,
  now = false,
): void {
  const rollers = asked.map((id) => rollerNamed(play, id));
  const atOnce = rollers.filter(({ owner, lentTo }) => now || !(lentTo ?? owner));
  play.label(`Asking for ${checkName(terms.check)}`);
  rollAndWait(play, { type: 'roll-request', terms, asked, attempts: [] }, atOnce);
}
