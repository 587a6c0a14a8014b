// The GM asks for a roll, and the request waits until everyone has made it.
import type { Creature, Game, Lens, Question, Reply } from '@dodeca/engine';
import type { CreatureId, Footing, PromptOption, Telling } from '@dodeca/protocol';
import type { GameOf, PlayOf, Procedure, RuleEvents, RuleTypes } from '../assembly/feature.ts';
import { barIfBenched } from '../bench.ts';
import { namesOf } from '../names.ts';
import type { RequestFrameOf } from './stakes.ts';

export interface CheckRolled<Terms, Attempt> {
  /** Players see their dice as they answer a request, and the GM gets one card when it is settled. */
  type: 'check-rolled';
  for: 'all' | 'party' | 'gm';
  terms: Terms;
  attempts: Attempt[];
}

const OWN = 'roll';
const ALL = 'roll-all';
const STOP = 'stop-waiting';

/** What one creature would roll. */
export interface RollPreview {
  /** Such as "3d12+1". */
  dice: string;
  sources: string;
  /** Null unless the audience knows what it takes. */
  odds: { aim: string; chance: string } | null;
  /** A sentence on what it takes, in a game that works out no odds. */
  aim?: string;
}

/** How one game rolls what is asked for. */
export interface Checker<S extends RuleTypes, Terms, Attempt> {
  nameOf(terms: Terms): string;
  titleOf(terms: Terms, lens: Lens): string;
  preview(game: GameOf<S>, roller: Creature<S['sheet']>, terms: Terms, lens: Lens): RollPreview;
  attempt(play: PlayOf<S>, roller: Creature<S['sheet']>, terms: Terms): Attempt;
  /** What follows from an attempt, once it has been told. */
  ensue?(play: PlayOf<S>, attempt: Attempt, terms: Terms): void;
  tell(terms: Terms, attempts: Attempt[], lens: Lens): Telling | null;
  footing(sheet: S['sheet']): Footing;
}

/** Those that are still at the table. */
export const present = <Sheet>(game: Game<Sheet>, ids: CreatureId[]): Creature<Sheet>[] =>
  ids.flatMap((id) => game.creatures[id] ?? []);

const rollOption = ({ dice, sources, odds }: RollPreview): PromptOption => ({
  id: OWN,
  label: `Roll ${dice}`,
  detail: sources,
  creature: null,
  art: 'rolling-dices',
  ...(odds && { outcome: odds.chance }),
});

const ROLL_ALL = {
  id: ALL,
  label: 'Roll for all who are left',
  detail: 'One card then shows every result',
  creature: null,
  art: 'rolling-dices',
};
const STOP_WAITING = {
  id: STOP,
  label: 'Stop waiting',
  detail: 'Go on with the rolls that are in',
  creature: null,
  art: 'hourglass',
};

export class Requests<
  S extends RuleTypes,
  Terms,
  Attempt extends { creature: CreatureId },
> implements Procedure<S, RequestFrameOf<Terms, Attempt>> {
  readonly #checker: Checker<S, Terms, Attempt>;

  readonly events: RuleEvents<CheckRolled<Terms, Attempt>> = {
    'check-rolled': {
      tell: (event, lens) =>
        event.for === (lens.gm ? 'party' : 'gm')
          ? null
          : this.#checker.tell(event.terms, event.attempts, lens),
    },
  };

  constructor(checker: Checker<S, Terms, Attempt>) {
    this.#checker = checker;
  }

  /** The fallen and the benched roll nothing, unless the GM allows it. */
  roller(play: PlayOf<S>, id: CreatureId): Creature<S['sheet']> {
    const roller = play.creature(id);
    barIfBenched(play, id);
    const state = this.#checker.footing(roller.sheet);
    if (state !== 'standing') play.bar(`${roller.name} is ${state}, and cannot roll.`);
    return roller;
  }

  /** A roll that nobody asked for. */
  rollOwn(play: PlayOf<S>, id: CreatureId, terms: Terms): void {
    this.#roll(play, [this.roller(play, id)], terms, 'all');
  }

  /** The GM is not made to answer for what the GM runs: those roll at once. */
  ask(play: PlayOf<S>, asked: CreatureId[], terms: Terms, now = false): void {
    const rollers = asked.map((id) => this.roller(play, id));
    const atOnce = rollers.filter(
      ({ id, owner, lentTo }) => now || !(lentTo ?? owner) || play.hasRolled(id),
    );
    play.label(`Asking for ${this.#checker.nameOf(terms)}`);
    const fallen = rollers.filter((each) => !this.#isUp(each)).map(({ id }) => id);
    this.#rollAndWait(play, { type: 'roll-request', terms, asked, fallen, attempts: [] }, atOnce);
  }

  questions(game: GameOf<S>, frame: RequestFrameOf<Terms, Attempt>, lens: Lens): Question[] {
    const { terms, attempts, asked } = frame;
    const waiting = this.#waitingFor(game, frame).map((roller) => ({
      roller,
      preview: this.#checker.preview(game, roller, terms, lens),
    }));
    // The GM's question stays with one creature, so that a click is not made stale by a player's roll.
    const [anchor] = present(game, asked);
    if (!anchor || waiting.length === 0) return [];
    const own = waiting.map(({ roller, preview }): Question => {
      const { odds } = preview;
      const aim = odds
        ? `${odds.aim}: the chance is ${odds.chance}.`
        : (preview.aim ?? 'The GM will say how it goes.');
      return {
        creature: roller.id,
        topic: 'own-roll',
        isRoll: true,
        title: `Roll ${this.#checker.nameOf(terms)}`,
        text: `The GM asks ${roller.name} for a roll. ${aim}`,
        options: [rollOption(preview)],
        fallback: OWN,
      };
    });
    const each = waiting.map(({ roller: { id, name, art }, preview }) => ({
      ...rollOption(preview),
      id,
      label: `Roll for ${name}`,
      art,
    }));
    const whole: Question = {
      creature: anchor.id,
      topic: 'whole-request',
      gmOnly: true,
      title: this.#checker.titleOf(terms, lens),
      text: `Waiting for ${namesOf(waiting.map(({ roller }) => roller))}.`,
      card: this.#checker.tell(terms, attempts, lens)?.card,
      options: [ROLL_ALL, ...each, STOP_WAITING],
      fallback: ALL,
    };
    return [...own, whole];
  }

  resume(play: PlayOf<S>, frame: RequestFrameOf<Terms, Attempt>, reply: Reply | null): void {
    if (!reply || reply.option === STOP) {
      this.#tell(play, frame.terms, frame.attempts, 'gm');
      return;
    }
    const chosen = reply.option === OWN ? reply.creature : reply.option;
    const rollers = this.#waitingFor(play.game, frame).filter(({ id }) =>
      [ALL, id].includes(chosen),
    );
    this.#rollAndWait(play, frame, rollers);
  }

  #isUp({ sheet, benched }: Creature<S['sheet']>): boolean {
    return !benched && this.#checker.footing(sheet) === 'standing';
  }

  /** Whoever falls or is benched meanwhile is waited for no longer. */
  #waitingFor(
    game: GameOf<S>,
    { asked, fallen = [], attempts }: RequestFrameOf<Terms, Attempt>,
  ): Creature<S['sheet']>[] {
    return present(game, asked)
      .filter((each) => this.#isUp(each) || fallen.includes(each.id))
      .filter(({ id }) => !attempts.some(({ creature }) => creature === id));
  }

  #tell(
    play: PlayOf<S>,
    terms: Terms,
    attempts: Attempt[],
    audience: CheckRolled<Terms, Attempt>['for'],
  ): void {
    if (attempts.length === 0) return;
    play.record<CheckRolled<Terms, Attempt>>({
      type: 'check-rolled',
      for: audience,
      terms,
      attempts,
    });
  }

  #roll(
    play: PlayOf<S>,
    rollers: Creature<S['sheet']>[],
    terms: Terms,
    audience: 'all' | 'party',
  ): Attempt[] {
    const attempts = rollers.map((roller) => this.#checker.attempt(play, roller, terms));
    this.#tell(play, terms, attempts, audience);
    for (const attempt of attempts) this.#checker.ensue?.(play, attempt, terms);
    return attempts;
  }

  #rollAndWait(
    play: PlayOf<S>,
    frame: RequestFrameOf<Terms, Attempt>,
    rollers: Creature<S['sheet']>[],
  ): void {
    const attempts = this.#roll(play, rollers, frame.terms, 'party');
    play.push<RequestFrameOf<Terms, Attempt>>({
      ...frame,
      attempts: [...frame.attempts, ...attempts],
    });
  }
}
