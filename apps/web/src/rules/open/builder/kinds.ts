// The kinds of field, as the GM is told of them.
import type { Field, Sight } from '@dodeca/open/public';
import AlignLeft from '@lucide/svelte/icons/text-align-start';
import BatteryMedium from '@lucide/svelte/icons/battery-medium';
import Dices from '@lucide/svelte/icons/dices';
import Equal from '@lucide/svelte/icons/equal';
import Hash from '@lucide/svelte/icons/hash';
import Heading from '@lucide/svelte/icons/heading';
import List from '@lucide/svelte/icons/list';
import SquareCheck from '@lucide/svelte/icons/square-check';
import type { Component } from 'svelte';

interface Kind {
  name: string;
  icon: Component<{ size?: number }>;
  /** What it is for, and a name that one might have. */
  use: string;
  example: string;
}

export const KINDS: Record<Field['kind'], Kind> = {
  number: { name: 'Number', icon: Hash, use: 'A score, a bonus or a count.', example: 'Luck' },
  text: {
    name: 'Text',
    icon: AlignLeft,
    use: 'Any words, or dice such as 1d8 + 2.',
    example: 'Background',
  },
  tick: {
    name: 'Tick',
    icon: SquareCheck,
    use: 'Yes or no. In a formula it is 1 or 0.',
    example: 'Inspired',
  },
  list: {
    name: 'List',
    icon: List,
    use: 'Rows that players add. Each can have a roll.',
    example: 'Weapons',
  },
  pool: {
    name: 'Pool',
    icon: BatteryMedium,
    use: 'Points with a maximum, to spend and regain.',
    example: 'Mana',
  },
  worked: {
    name: 'Worked out',
    icon: Equal,
    use: 'A number that follows from other fields.',
    example: 'Defence',
  },
  button: { name: 'Roll button', icon: Dices, use: 'Rolls its formula.', example: 'Attack' },
  heading: {
    name: 'Heading',
    icon: Heading,
    use: 'Begins a part of the sheet.',
    example: 'Skills',
  },
};

export const SIGHT_NAMES: Record<Sight, string> = {
  number: 'The number',
  word: 'A word',
  nothing: 'Nothing',
};

/** How a field is set, in a line. */
export function summaryOf(field: Field, isLife: boolean): string {
  const parts = [KINDS[field.kind].name];
  if ('formula' in field) parts.push(field.formula);
  if ('start' in field && field.start !== 0) parts.push(`starts at ${field.start}`);
  if (field.kind === 'text' && field.long) parts.push('several lines');
  if (isLife) parts.push('takes damage');
  if (field.kind === 'pool' && field.bar) parts.push('bar');
  if (field.kind === 'pool') parts.push(`players see ${SIGHT_NAMES[field.players].toLowerCase()}`);
  return parts.join(' · ');
}
