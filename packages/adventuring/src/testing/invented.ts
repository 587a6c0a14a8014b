// Abilities made up at random, as a GM's might be.
import type { Dice } from '@dodeca/dice';
import { oneOf } from '@dodeca/engine/testing';
import { type Ability, type AttackTraits, OCCASIONS, REACHES } from '../abilities/ability.ts';
import { abilitySchemas, type AbilityTerms } from '../abilities/schemas.ts';

export function inventor(terms: AbilityTerms, monster: string, roll: Dice) {
  const schemas = abilitySchemas(terms);
  const one = <Item>(...items: Item[]) => oneOf(items, roll)!;
  const some = <Item>(most: number, make: () => Item) => Array.from({ length: roll(most) }, make);
  const maybe = (fields: object) => (roll(2) === 1 ? fields : {});
  const word = () => one('fire', 'cold');
  const save = (more = {}) => ({
    save: { score: one(...Object.keys(terms.scores)), tn: roll(12), ...more },
  });
  const limit = () => maybe(one({ uses: roll(2) }, { recharge: 6 + roll(6) }));
  const damage = () => ({
    kind: 'damage',
    amount: one('1', '1d4', '2d6+1'),
    ...maybe({ of: word() }),
    ...maybe(save({ halves: roll(2) === 1 })),
    ...maybe({ drains: true }),
  });
  const heal = () => ({ kind: 'heal', amount: '1d6', ...maybe({ fallen: true }) });
  const modifier = () => ({
    kind: 'modifier',
    on: one(...Object.keys(terms.modifiers)),
    amount: one(-2, 1),
  });
  const resist = () => ({ kind: 'resist', of: word(), times: one(0, 0.5, 2) });
  const effect = () =>
    one<() => object>(
      damage,
      damage,
      heal,
      () => ({ ...one<object>(modifier(), resist()), rounds: roll(3) }),
      () => ({
        kind: 'condition',
        name: one('Poisoned', 'Burning'),
        rounds: roll(3),
        ...maybe(save()),
        ...maybe({ eachRound: [one<() => object>(damage, heal)()] }),
        ...maybe({ losesTurns: true }),
      }),
      () =>
        one(
          { kind: 'cure', names: ['Burning'] },
          { kind: 'raise' },
          { kind: 'summon', monster, count: '1' },
        ),
    )();

  function ability() {
    const [when, name] = [one(...OCCASIONS), `Gift ${roll(99)}`];
    if (when === 'always') return { name, when, does: [one<() => object>(modifier, resist)()] };
    // A hidden creature's dice at End would shift those of its twin game.
    if (when === 'round-ends')
      return {
        name,
        when,
        to: one('self', 'foes', 'friends'),
        does: [{ kind: one('damage', 'heal'), amount: '2' }],
      };
    const to = one(...REACHES);
    return { name, when, to, most: roll(3), does: some(3, effect), ...limit() };
  }

  return {
    abilities: (): Ability[] => schemas.abilities.parse(some(4, ability)),
    traits: (): AttackTraits => ({
      ...maybe({ of: word() }),
      ...maybe(one({ strikes: 2 }, { most: 2 })),
      ...maybe({ onHit: schemas.effects.parse(some(2, effect)) }),
      ...limit(),
    }),
  };
}
