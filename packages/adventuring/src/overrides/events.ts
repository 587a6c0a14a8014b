import { type CreatureId, figure, type Line, strong } from '@dodeca/protocol';
import { onSheet, type RuleEvents } from '../assembly/feature.ts';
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

/** "The GM sets Brogg’s Gold: 4 → 9" */
export const setLine = (name: string, what: string, from: string, to: string): Line => [
  'The GM sets ',
  strong(name),
  `’s ${what}: ${from} → `,
  strong(to),
];

function lineFor({ numbers }: OverrideTerms, name: string, override: Override): Line | null {
  const who = strong(name);
  switch (override.kind) {
    case 'healing':
      return null;
    case 'number':
      return setLine(
        name,
        numbers[override.number]?.name ?? '',
        figure(override.from),
        figure(override.to),
      );
    case 'life':
      return override.dead
        ? ['The GM rules that ', who, ' is dead']
        : ['The GM brings ', who, ' back to life'];
  }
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
    tell({ creature, override }, lens) {
      const who = lens.reads(creature) ? lens.who(creature) : null;
      const line = who && lineFor(rules, who.name, override);
      return line && { line };
    },
  },
  'hp-ruled': { tell: tellHp },
  'effect-imposed': { tell: (event, lens) => tellImposed(rules, event, lens) },
  'effect-lifted': { tell: (event, lens) => tellLifted(rules, event, lens) },
});
