import type { Dice } from '@dodeca/dice';
import { type Camp, campOf, type Command, isOnSameSide, opposes } from '@dodeca/protocol';
import { fold } from '../assembly/fold.ts';
import { deedsFor } from '../game/creatures/deeds.ts';
import { optionsFor } from '../game/fight/options.ts';
import { isPlanning, lineUp, nextUp } from '../game/fight/order.ts';
import { eludes } from '../game/fight/targets.ts';
import { questionFor } from '../game/prompts/questions.ts';
import type { Fight } from '../kernel/fight.ts';
import type { OpenPrompt } from '../kernel/frames.ts';
import type { Choice, Order, Situation, Tactics } from '../kernel/rehearser.ts';
import type { RuleSet } from '../kernel/rule-set.ts';
import type { Creature, Game, TableState } from '../kernel/state.ts';
import type { Environment } from '../kernel/environment.ts';
import { nextNamed, obey } from './orders.ts';
import { decideQuietly, type Decider, withOwnBooks } from './quiet.ts';
import type { Staging } from './staging.ts';

export interface Outcome {
  game: Game;
  /** Counting the one that it ended in. */
  rounds: number;
  /** The only side left standing. */
  victor: Camp | null;
}

/** One playing of a fight. It stands in for the people, and sends the commands that they would. */
class Run {
  readonly #rules: RuleSet;
  readonly #tactics: Tactics;
  readonly #staging: Staging;
  readonly #decide: Decider;
  readonly #env: Environment;
  #state: TableState;

  constructor(rules: RuleSet, staging: Staging, dice: Dice, decide: Decider) {
    if (!rules.rehearser) throw new Error(`Fights of ${rules.name} cannot be rehearsed.`);
    let ids = 0;
    const id = (): string => `rehearsed-${ids++}`;
    this.#rules = rules;
    this.#tactics = rules.rehearser.tactics;
    this.#staging = staging;
    this.#decide = decide;
    this.#env = { dice, id, secret: id, now: () => 0 };
    this.#state = withOwnBooks(staging.state);
  }

  play(): Outcome {
    if (!this.#game.fight) this.#startFight();
    const before = this.#fight.round - 1;
    const contested = this.#staging.sides.length > 1;
    for (;;) {
      this.#answerAll();
      const [victor = null, rival] = this.#sidesUp();
      const rounds = this.#fight.round - before;
      // A side that fell at End did so in the round before this one.
      const fought = isPlanning(this.#fight) && rounds > 1 ? rounds - 1 : rounds;
      if (contested && !rival) return { game: this.#game, rounds: fought, victor };
      this.#planAll();
      const isLast =
        rounds >= this.#staging.rounds && !nextUp(this.#fight, lineUp(this.#rules, this.#game));
      this.#send({ type: 'next', step: this.#state.pending.step });
      if (!isLast) continue;
      this.#answerAll();
      const [survivor = null, other] = this.#sidesUp();
      return { game: this.#game, rounds, victor: contested && !other ? survivor : null };
    }
  }

  get #game(): Game {
    return this.#state.game;
  }

  get #fight(): Fight {
    if (!this.#game.fight) throw new Error('A rehearsed fight ended by itself.');
    return this.#game.fight;
  }

  #send(command: Command): void {
    const result = this.#decide(this.#rules, this.#state, command, this.#env);
    if (!result.ok) throw new Error(`A rehearsed ${command.type} was refused: ${result.reason}`);
    this.#state = result.state;
  }

  #startFight(): void {
    this.#send({ type: 'start-fight' });
    const tied = { type: 'tie-ordered', creatures: this.#staging.precedence } as const;
    this.#state = withOwnBooks(fold(this.#rules, this.#state, [tied]));
  }

  #fighters(): Creature[] {
    const { combatants } = this.#fight;
    return Object.values(this.#game.creatures).filter(({ id }) => combatants[id]);
  }

  #isUp({ sheet }: Creature): boolean {
    return this.#rules.footing(sheet) === 'standing';
  }

  #sidesUp(): Set<Camp | null> {
    const camps = new Set<Camp | null>();
    for (const fighter of this.#fighters()) if (this.#isUp(fighter)) camps.add(campOf(fighter));
    return camps;
  }

  #situation(actor: Creature): Situation {
    const fighters = this.#fighters();
    const opponents = fighters.filter((each) => opposes(each, actor) && this.#isUp(each));
    const noticed = opponents.filter((each) => !eludes(this.#rules, each, actor));
    return {
      game: this.#game,
      actor,
      // With nobody else left, the last are hunted down, or the fight might never end.
      enemies: noticed.length > 0 ? noticed : opponents,
      friends: fighters.filter((each) => isOnSameSide(each, actor)),
      dice: this.#env.dice,
    };
  }

  /** One that has come under another's command has left its own order behind. */
  #orderOf({ id, follows }: Creature): Order | null {
    return follows === null ? (this.#staging.orders[id] ?? null) : null;
  }

  #choose(actor: Creature): Choice | null {
    const order = this.#orderOf(actor);
    if (order?.actions.length === 0) return null;
    const open = optionsFor(this.#rules, this.#game, actor).filter(({ barred }) => !barred);
    return order
      ? obey(this.#rules, this.#game, actor.id, order, open)
      : this.#tactics.plan(this.#situation(actor), open);
  }

  /** Follows every step, since one who has just been woken may still have a phase to act in. */
  #planAll(): void {
    for (const actor of Object.values(this.#game.creatures)) {
      const { combatants, actedIn, round } = this.#fight;
      const idle = combatants[actor.id]?.plan === null && actedIn[actor.id] !== round;
      if (!idle || !this.#isUp(actor)) continue;
      const choice = this.#choose(actor);
      if (!choice) continue;
      const { action, targets } = choice;
      this.#send({ type: 'plan', round, creatures: [actor.id], action, targets, words: action });
      if (isPlanning(this.#fight)) this.#doDeeds(actor, choice);
    }
  }

  #doDeeds(actor: Creature, plan: Choice): void {
    const deeds =
      this.#orderOf(actor)?.deeds ?? this.#tactics.deeds?.(this.#situation(actor), plan);
    for (const deed of deeds ?? []) {
      const offered = deedsFor(this.#rules, this.#game, this.#game.creatures[actor.id] ?? actor);
      if (offered.some(({ id, barred }) => id === deed && !barred)) {
        this.#send({ type: 'do', creature: actor.id, deed });
      }
    }
  }

  #answerAll(): void {
    for (;;) {
      const [open] = Object.entries(this.#state.pending.prompts);
      if (!open) return;
      const [prompt, asked] = open;
      this.#send({ type: 'answer', prompt, option: this.#answer(asked) });
    }
  }

  #answer(prompt: OpenPrompt): string {
    const question = questionFor(this.#rules, this.#game, prompt);
    const actor = this.#game.creatures[prompt.creature];
    if (!question) throw new Error('A rehearsed prompt asks nothing.');
    if (!actor || question.gmOnly) return question.fallback;
    const order = this.#orderOf(actor);
    const top = this.#game.procedures[prompt.action]?.at(-1);
    const { options, fallback } = question;
    const query = { frame: top?.kind === 'rules' ? top.frame : null, options, fallback };
    return order && top?.kind === 'turn'
      ? nextNamed(this.#rules, this.#game, order, query)
      : this.#tactics.answer(this.#situation(actor), query, order);
  }
}

/** Plays the fight once, to its end. The staging is left as it was. */
export const playOut = (
  rules: RuleSet,
  staging: Staging,
  dice: Dice,
  decide: Decider = decideQuietly,
): Outcome => new Run(rules, staging, dice, decide).play();
