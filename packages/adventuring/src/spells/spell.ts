// What a spell is in any game: some effects, and whom they are for.
import { type ActionOption, counted } from '@dodeca/protocol';
import type { Area, Working } from '../abilities/ability.ts';
import { workingsText } from '../abilities/describe.ts';
import type { AbilityTerms } from '../abilities/schemas.ts';
import { capitalised } from '../names.ts';

export const SPELL_TARGETS = {
  foe: 'Foes',
  friend: 'Friends',
  self: 'The caster',
  none: 'Nobody',
} as const;

export const SPELL_LIMITS = { id: 30, name: 30, text: 300, targets: 20, list: 80 } as const;

export interface Castable {
  id: string;
  name: string;
  art: string;
  text: string;
  target: keyof typeof SPELL_TARGETS;
  /** How many foes or friends at most. */
  most: number;
  /** They are picked by laying this on the map. */
  area?: Area;
  /** With none, the GM says what comes of it. */
  does: Working[];
}

type Aim = Pick<Castable, 'target' | 'most' | 'area'>;

export function whomOf({ target, most, area }: Aim): string {
  if (target === 'self' || target === 'none') return 'the caster';
  const within = area ? ` in a ${area.shape} of ${counted(area.size, 'cell')}` : '';
  return (most === 1 ? `one ${target}` : `each of up to ${most} ${target}s`) + within;
}

/** Such as "One foe takes 1d6 fire damage per Rank", with no full stop. */
export const describeSpell = (terms: AbilityTerms, spell: Aim & Pick<Castable, 'does'>): string =>
  spell.does[0]
    ? capitalised(workingsText(terms, spell.does, whomOf(spell), 'the caster'))
    : 'The GM says what happens';

/** For an option. */
export function aimOf({
  target,
  most,
  area,
}: Aim): Pick<ActionOption, 'takes' | 'most' | 'friendly' | 'area'> {
  if (target === 'self' || target === 'none') return { takes: 'nothing' };
  return {
    takes: 'target',
    ...(most > 1 && { most }),
    ...(area && { area }),
    ...(target === 'friend' && { friendly: true }),
  };
}

/** The dead are no targets, so such a spell asks for whom it is. */
export const raises = ({ does }: Pick<Castable, 'does'>): boolean =>
  does.some(({ kind }) => kind === 'raise');
