// What a formula is once it has been read. All of it is plain JSON.

export interface Formula {
  /** Normalised and without the comment. Reading it again gives the same roll. */
  readonly text: string;
  /** Empty when there is none. */
  readonly comment: string;
  readonly expression: Expression;
  /** The most dice it can ask for before any reroll or explosion. */
  readonly mostDice: number;
}

export type Expression = Constant | Arithmetic | Call | Pool | Group | MergedPools;

export interface Constant {
  readonly kind: 'constant';
  readonly value: number;
}

export type Operator = '+' | '-' | '*' | '/' | '%';

/** Exact: a division that rounds down is a `/` inside a call of `floor`. */
export interface Arithmetic {
  readonly kind: 'arithmetic';
  readonly operator: Operator;
  readonly left: Expression;
  readonly right: Expression;
}

export type FunctionName = 'floor' | 'ceil' | 'round' | 'abs';

export interface Call {
  readonly kind: 'call';
  readonly name: FunctionName;
  readonly argument: Expression;
}

/** Dice of one kind. Each is rerolled, exploded and clamped, in that order, and then tallied. */
export interface Pool {
  readonly kind: 'pool';
  readonly count: Expression;
  readonly sides: Expression;
  /** What the lowest face is worth: 1, or -1 on a Fate die. */
  readonly lowest: number;
  readonly reroll?: Reroll;
  readonly explosion?: Explosion;
  readonly atLeast?: number;
  readonly atMost?: number;
  readonly tally: Tally;
}

/** `{4d6, 3d8}kh1`: the tally chooses between the members' totals. */
export interface Group {
  readonly kind: 'group';
  readonly members: readonly Expression[];
  readonly tally: Tally;
}

/** `{4d6 + 3d8 + 1}kh2`: the tally chooses between single dice. */
export interface MergedPools {
  readonly kind: 'merged';
  readonly pools: readonly Pool[];
  /** Added to the sum, or to each die when successes are counted. */
  readonly bonus: number;
  readonly tally: Tally;
}

/** The whole numbers from `low` to `high`, both included. */
export interface Span {
  readonly low: number;
  readonly high: number;
}

export interface Reroll {
  readonly on: readonly Span[];
  readonly once: boolean;
}

export interface Explosion {
  readonly style: 'plain' | 'once' | 'compound' | 'penetrate';
  /** Empty means the highest face, which may not be known until the sides are rolled. */
  readonly on: readonly Span[];
}

/** How several results become one: cut some, then sum the rest or count their successes. */
export interface Tally {
  readonly cuts: readonly Cut[];
  readonly successes: readonly Span[];
  readonly failures: readonly Span[];
}

export interface Cut {
  readonly action: 'keep' | 'drop';
  readonly end: 'highest' | 'lowest';
  readonly count: number;
}
