import {
  type CreatureId,
  figure,
  housekeeping,
  type Line,
  strong,
  type Telling,
} from '@dodeca/protocol';
import { ifReadable, onSheet, type RuleEvents } from '../assembly/feature.ts';
import { grantLine } from '../phrases.ts';
import type { OverrideTerms, Overruled } from './overrulable.ts';
import { type EffectImposed, type EffectLifted, tellImposed, tellLifted } from './tell-effect.ts';
import { type HpRuled, tellHp } from './tell-hp.ts';

type Override =
  | { kind: 'healing'; from: number; to: number }
  | { kind: 'number'; number: string; from: number; to: number }
  | { kind: 'life'; dead: boolean };

/** The GM changed a sheet by hand. */
export interface Overridden {
  type: 'overridden';
  creature: CreatureId;
  override: Override;
}

export type OverrideEvent = Overridden | HpRuled | EffectImposed | EffectLifted;

export const tellDamageSet = (name: string, attack: string, from: string, to: string): Telling =>
  housekeeping(
    'The GM makes ',
    strong(name),
    `’s ${attack} deal `,
    strong(to),
    ` instead of ${from}`,
  );

function tellNumber(who: Line[number], what: string, from: number, to: number): Telling {
  if (from === to) return housekeeping('The GM leaves ', who, `’s ${what} at `, strong(figure(to)));
  const verb = to > from ? 'raises' : 'lowers';
  return housekeeping(
    `The GM ${verb} `,
    who,
    `’s ${what} from ${figure(from)} to `,
    strong(figure(to)),
  );
}

function tellOverride(
  { numbers }: OverrideTerms,
  name: string,
  override: Override,
): Telling | null {
  // `hp-ruled` has told of it.
  if (override.kind === 'healing') return null;
  const who = strong(name);
  if (override.kind === 'life') {
    return {
      line: override.dead
        ? ['The GM rules that ', who, ' is dead']
        : ['The GM brings ', who, ' back to life'],
    };
  }
  const { from, to } = override;
  if (override.number !== 'gold' || from === to)
    return tellNumber(who, numbers[override.number]?.name ?? '', from, to);
  return {
    line: [
      ...grantLine(who, strong(`${Math.abs(to - from)} gp`), to > from),
      `, who now has ${to}`,
    ],
  };
}

export const overrideEventsOf = (
  rules: OverrideTerms,
): RuleEvents<OverrideEvent, Overruled['sheet']> => ({
  overridden: {
    evolve: onSheet((sheet, { override }) => {
      if (override.kind === 'healing') sheet.hp = override.to;
      else if (override.kind === 'life') sheet.dead = override.dead;
      else rules.numbers[override.number]?.write(sheet, override.to);
    }),
    tell: ifReadable(({ name }, { override }) => tellOverride(rules, name, override)),
  },
  'hp-ruled': { tell: tellHp },
  'effect-imposed': { tell: (event, lens) => tellImposed(rules, event, lens) },
  'effect-lifted': { tell: (event, lens) => tellLifted(rules, event, lens) },
});
