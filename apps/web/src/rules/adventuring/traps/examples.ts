import type { AbilityTerms, Working } from '@dodeca/adventuring/public';
import { saveOn } from '../abilities/examples.ts';

/** Some effects, under the name that the log gives them. */
export interface Hazard {
  name: string;
  does: Working[];
}

export function trapExamples(terms: AbilityTerms): Hazard[] {
  const [dodge, endure] = [saveOn(terms, 'dexterity'), saveOn(terms, 'constitution', 'strength')];
  const venom: Working = {
    kind: 'condition',
    name: 'Poisoned',
    rounds: 3,
    save: endure,
    eachRound: [{ kind: 'damage', amount: '1d4', of: 'poison' }],
  };
  const tangle: Working = {
    kind: 'condition',
    name: 'Netted',
    art: 'spider-web',
    rounds: 3,
    save: dodge,
    losesTurns: true,
  };
  const half = { ...dodge, halves: true };
  return [
    { name: 'Darts', does: [{ kind: 'damage', amount: '1d6', save: dodge }] },
    { name: 'Poison needle', does: [{ kind: 'damage', amount: '1' }, venom] },
    { name: 'Jet of flame', does: [{ kind: 'damage', amount: '2d6', of: 'fire', save: half }] },
    { name: 'Falling net', does: [tangle] },
  ];
}
