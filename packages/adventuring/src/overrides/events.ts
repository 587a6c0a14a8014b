import {
  type CreatureId,
  type Die,
  facesInWords,
  figure,
  type Line,
  strong,
} from '@dodeca/protocol';
import { ifReadable, onSheet, type RuleEvents } from '../assembly/feature.ts';
import type { OverrideTerms, Overruled } from './overrulable.ts';
import { type EffectImposed, type EffectLifted, tellImposed, tellLifted } from './tell-effect.ts';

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

/** The GM rolled for damage, which other events then deal. */
interface DamageRolled {
  type: 'damage-rolled';
  creature: CreatureId;
  formula: string;
  dice: Die[];
  amount: number;
}

export type OverrideEvent = Overridden | DamageRolled | EffectImposed | EffectLifted;

/** "The GM sets Brogg’s Gold: 4 → 9" */
export const setLine = (name: string, what: string, from: string, to: string): Line => [
  'The GM sets ',
  strong(name),
  `’s ${what}: ${from} → `,
  strong(to),
];

function lineFor({ numbers }: OverrideTerms, name: string, override: Override): Line {
  const who = strong(name);
  switch (override.kind) {
    case 'healing':
      return [
        'The GM heals ',
        who,
        `: ${figure(override.from)} → `,
        strong(`${figure(override.to)} HP`),
      ];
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
    tell: ifReadable((who, { creature, override }) => {
      const line = lineFor(rules, who.name, override);
      if (override.kind !== 'healing') return { line };
      return { line, blow: { creature, text: `+${override.to - override.from}`, tone: 'heal' } };
    }),
  },
  'damage-rolled': {
    tell: ifReadable(({ name }, { formula, dice, amount }) => {
      const faces = dice.length > 1 ? ` (${facesInWords(dice).join(', ')})` : '';
      return {
        line: [`The GM rolls ${formula} damage for `, strong(name), ': ', strong(amount), faces],
      };
    }),
  },
  'effect-imposed': { tell: (event, lens) => tellImposed(rules, event, lens) },
  'effect-lifted': { tell: (event, lens) => tellLifted(rules, event, lens) },
});
