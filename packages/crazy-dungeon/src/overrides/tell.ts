import { figure } from '@dodeca/adventuring/public';
import type { Lens } from '@dodeca/engine';
import { type Line, strong, type Telling } from '@dodeca/protocol';
import { ITEMS } from '../gear/items.ts';
import type { Overridden, Override } from './override.ts';
import { NUMBERS } from './numbers.ts';

function lineFor(name: string, override: Override): Line {
  const who = strong(name);
  const sets = (what: string, from: string, to: string): Line => [
    'The GM sets ',
    who,
    `’s ${what}: ${from} → `,
    strong(to),
  ];
  switch (override.kind) {
    case 'healing':
      return [
        'The GM heals ',
        who,
        `: ${figure(override.from)} → `,
        strong(`${figure(override.to)} HP`),
      ];
    case 'number':
      return sets(NUMBERS[override.number].name, figure(override.from), figure(override.to));
    case 'damage':
      return sets(`${override.attack} damage`, override.from, override.to);
    case 'item': {
      const item = ITEMS[override.item];
      return [
        'The GM changes ',
        who,
        `’s pack: ${item.name} ${override.from} → `,
        strong(override.to),
      ];
    }
    case 'armor':
      return override.armor
        ? ['The GM puts ', who, ' in ', strong(ITEMS[override.armor].name)]
        : ['The GM takes off ', who, '’s armour'];
    case 'life':
      return override.dead
        ? ['The GM rules that ', who, ' is dead']
        : ['The GM brings ', who, ' back to life'];
  }
}

/** Only those who can read a sheet hear of changes to it. */
export function tellOverride({ creature, override }: Overridden, lens: Lens): Telling | null {
  const who = lens.who(creature);
  if (!who || !lens.reads(creature)) return null;
  const line = lineFor(who.name, override);
  if (override.kind !== 'healing') return { line };
  return { line, blow: { creature, text: `+${override.to - override.from}`, tone: 'heal' } };
}
