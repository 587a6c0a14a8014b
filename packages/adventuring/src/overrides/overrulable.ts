import type { Creature } from '@dodeca/engine';
import type { GameOf, PlayOf } from '../assembly/feature.ts';
import type { Affected, Lasting } from '../effects/effect.ts';
import type { EffectLooks } from '../effects/looks.ts';
import type { HpChange } from '../phrases.ts';
import type { Vitals } from '../vitals.ts';
import type { RulingChoices } from './choices.ts';
import type { Settable } from './numbers.ts';

/** The effects that the GM can write in any game. */
export type Ruling = Lasting &
  (
    | { kind: 'modifier'; name: string; amount: number; on: string }
    | { kind: 'condition'; name: string }
  );

export type AnyEffect = Lasting & { kind: string };

export interface Overruled {
  sheet: Vitals & Affected<AnyEffect>;
  world: { clock: number };
}

/** What it takes to write and tell of an override. */
export interface OverrideTerms<Sheet = Overruled['sheet']> extends EffectLooks<AnyEffect> {
  choices: RulingChoices;
  numbers: Record<string, Settable<Sheet>>;
}

/** What a rule set tells the GM's overrides of itself. */
export interface Overrulable<S extends Overruled = Overruled> extends OverrideTerms<S['sheet']> {
  /** The effect that stands for one of its conditions, and the id that it goes by. */
  conditionOf(id: string, lasting: Lasting): [id: string, effect: AnyEffect];
  /** Why a number cannot be so, beyond its bounds. */
  barToNumber?(subject: Creature<S['sheet']>, number: string, value: number): string | null;
  /** What the GM's damage will come to. Null where a reaction may lessen it. */
  woundOf(game: GameOf<S>, victim: Creature<S['sheet']>, amount: number): HpChange | null;
  /** Deals it. With `told`, the log has that result already. */
  hurt(play: PlayOf<S>, victim: Creature<S['sheet']>, amount: number, told: boolean): void;
}

export const isRuling = (effect: AnyEffect): effect is Ruling =>
  effect.kind === 'modifier' || effect.kind === 'condition';

export type OverridePlay = PlayOf<Overruled>;
