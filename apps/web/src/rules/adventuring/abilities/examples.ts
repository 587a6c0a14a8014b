// What a new ability or effect starts from, in one game's terms.
import type {
  Ability,
  AbilityTerms,
  Occasion,
  Save,
  Working,
  WorkingOf,
} from '@dodeca/adventuring/public';

export type Kind = Working['kind'];

export const KIND_NAMES: Record<Kind, string> = {
  damage: 'Damage',
  heal: 'Healing',
  condition: 'Condition',
  modifier: 'Bonus or penalty',
  resist: 'Resistance',
  cure: 'Cure',
  raise: 'Raise the dead',
  summon: 'Summon',
};

export const DAMAGE_WORDS = ['fire', 'cold', 'lightning', 'acid', 'poison', 'holy', 'magic'];

export const ICONS = [
  { art: 'dragon-breath', name: 'Breath' },
  { art: 'fire', name: 'Fire' },
  { art: 'snowflake-1', name: 'Frost' },
  { art: 'focused-lightning', name: 'Lightning' },
  { art: 'poison-bottle', name: 'Poison' },
  { art: 'spider-web', name: 'Web' },
  { art: 'regeneration', name: 'Healing' },
  { art: 'life-tap', name: 'Drain' },
  { art: 'layered-armor', name: 'Armour' },
  { art: 'spiked-armor', name: 'Spines' },
  { art: 'bright-explosion', name: 'Burst' },
  { art: 'magic-portal', name: 'Portal' },
];

/** For a game that has no one number for all its saves. */
const FAIR_TN = 8;

/** On the first of these scores that the game has. */
export function saveOn({ scores, usualTn }: AbilityTerms, ...wanted: string[]): Save {
  const [score = ''] = [...wanted.filter((each) => each in scores), ...Object.keys(scores)];
  return usualTn === null ? { score, tn: FAIR_TN } : { score };
}

const poison = (terms: AbilityTerms): WorkingOf<'condition'> => ({
  kind: 'condition',
  name: 'Poisoned',
  rounds: 3,
  save: saveOn(terms, 'constitution', 'strength'),
  eachRound: [{ kind: 'damage', amount: '1d4', of: 'poison' }],
});

const web = (terms: AbilityTerms): WorkingOf<'condition'> => ({
  kind: 'condition',
  name: 'Webbed',
  art: 'spider-web',
  rounds: 2,
  save: saveOn(terms, 'dexterity'),
  losesTurns: true,
});

const DRAIN: Working = { kind: 'damage', amount: '1d4', drains: true };
const FIREPROOF: Working = { kind: 'resist', of: 'fire', times: 0.5 };
const SUMMONS: Working = { kind: 'summon', monster: 'Skeleton', count: '1d3' };

export interface Example<Made> {
  name: string;
  made: Made;
}

export function effectExamples(terms: AbilityTerms): Example<Working>[] {
  const plain: Working[] = [
    { kind: 'damage', amount: '1d6' },
    { kind: 'heal', amount: '1d6' },
    { kind: 'condition', name: 'Dazed', rounds: 2 },
    { kind: 'modifier', on: 'attack', amount: 1 },
    FIREPROOF,
    { kind: 'cure', names: ['Poisoned'] },
    { kind: 'raise' },
    SUMMONS,
  ];
  return [
    { name: 'Poison', made: poison(terms) },
    { name: 'Web', made: web(terms) },
    { name: 'Drain', made: DRAIN },
    ...plain.map((made) => ({ name: KIND_NAMES[made.kind], made })),
  ];
}

export function abilityExamples(terms: AbilityTerms): Example<Ability>[] {
  const thrown = 'missile' in terms.classes ? { class: 'missile' } : {};
  const dodge = { ...saveOn(terms, 'dexterity'), halves: true };
  const fire = (amount: string): Working => ({ kind: 'damage', amount, of: 'fire', save: dodge });
  const example = (
    name: string,
    [when, to]: [Occasion, Ability['to']],
    effect: Working,
    more: Partial<Ability>,
  ): Example<Ability> => ({ name, made: { name, when, to, does: [effect], ...more } });
  return [
    example('Poison', ['hits', 'other'], poison(terms), { art: 'poison-bottle' }),
    example('Breath', ['turn', 'other'], fire('2d6'), {
      ...thrown,
      art: 'dragon-breath',
      most: 3,
      recharge: 9,
    }),
    example(
      'Regeneration',
      ['round-ends', 'self'],
      { kind: 'heal', amount: '2' },
      { art: 'regeneration' },
    ),
    example('Drain', ['hits', 'other'], DRAIN, { art: 'life-tap' }),
    example('Web', ['turn', 'other'], web(terms), { ...thrown, art: 'spider-web', uses: 2 }),
    example('Resistance', ['always', 'self'], FIREPROOF, { art: 'layered-armor' }),
    example('Last burst', ['falls', 'foes'], fire('1d6'), { art: 'bright-explosion' }),
    example('Summoning', ['turn', 'self'], SUMMONS, { art: 'magic-portal', uses: 1 }),
    example(
      'Spines',
      ['is-hit', 'other'],
      { kind: 'damage', amount: '1d3' },
      { art: 'spiked-armor' },
    ),
  ];
}
