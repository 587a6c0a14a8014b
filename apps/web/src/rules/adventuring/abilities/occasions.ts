// When an ability happens and on whom, as the form words it.
import type { Ability, Area, Occasion, Working } from '@dodeca/adventuring/public';
import { changed } from './faults.ts';

export const OCCASION_NAMES: Record<Occasion, string> = {
  turn: 'As its action',
  always: 'Always',
  hits: 'When it hits',
  'is-hit': 'When it is hit',
  falls: 'When it falls',
  'round-ends': 'At a round’s end',
};

export const SHAPES: [Area['shape'] | undefined, string][] = [
  [undefined, 'None'],
  ['circle', 'Circle'],
  ['cone', 'Cone'],
  ['line', 'Line'],
];

const OTHERS: Partial<Record<Occasion, string>> = {
  turn: 'Chosen targets',
  hits: 'The one it hit',
  'is-hit': 'The attacker',
  falls: 'Whoever felled it',
};

/** The usual one comes first. */
export function reachesAt({ when }: Pick<Ability, 'when'>): [Ability['to'], string][] {
  const other = OTHERS[when];
  if (when === 'always') return [['self', 'Itself']];
  return [
    ...(other ? [['other', other] satisfies [Ability['to'], string]] : []),
    ['self', 'Itself'],
    ['foes', 'All its foes'],
    ['friends', 'All its friends'],
  ];
}

const forGood = (effect: Working): Working =>
  effect.kind === 'modifier'
    ? changed(effect, { rounds: undefined, save: undefined })
    : effect.kind === 'resist'
      ? changed(effect, { rounds: undefined })
      : effect;

/** At another occasion, without what the form no longer shows there. */
export function movedTo(ability: Ability, when: Occasion): Ability {
  const reaches = reachesAt({ when }).map(([to]) => to);
  const keepsReach = ability.when !== 'always' && reaches.includes(ability.to);
  return changed(ability, {
    when,
    to: keepsReach ? ability.to : reaches[0],
    ...(when !== 'turn' && { class: undefined, most: undefined, area: undefined }),
    ...(when === 'always' && {
      uses: undefined,
      recharge: undefined,
      does: ability.does.map(forGood),
    }),
  });
}
