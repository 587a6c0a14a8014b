import type { Lens } from '@dodeca/engine';
import {
  type Blow,
  type Card,
  type CreatureId,
  type DamageRow,
  figure,
  inWords,
  type Line,
  strong,
  type Telling,
} from '@dodeca/protocol';
import { hitPoints, type HpChange, plightOf } from '../phrases.ts';

/** The GM hurt or healed some creatures. Other events write it on their sheets. */
export interface HpRuled {
  type: 'hp-ruled';
  kind: 'damage' | 'healing';
  amount: number;
  roll: Pick<DamageRow, 'source' | 'dice' | 'modifiers'> | null;
  /** There is no result yet where a reaction may lessen the damage. */
  changes: { creature: CreatureId; result: HpChange | null }[];
}

/** One of the changes, as an audience that hears of it knows it. */
interface Heard {
  creature: CreatureId;
  name: string;
  readable: boolean;
  result: HpChange | null;
}

/** More are counted in a sentence, and named on the card. */
const MOST_NAMED = 3;

const points = ({ from, to }: HpChange): Line => [
  from === to ? 'still at ' : `${figure(from)} → `,
  hitPoints(to),
];

const fell = ({ from, to }: HpChange): boolean => from > 0 && to <= 0;

/** "The GM deals 4 damage to Brogg, who has 13 HP left" */
export const dealtLine = (
  amount: number,
  name: string,
  change: HpChange,
  readable: boolean,
): Line => [
  `The GM deals ${amount} damage to `,
  strong(name),
  ', who ',
  ...plightOf(change, readable),
];

function resultOf({ result, readable }: Heard): Line {
  if (!result) return ['may yet be shielded'];
  if (!readable) return [strong(result.health)];
  return result.to > 0 ? points(result) : [...points(result), `, ${result.health}`];
}

/** Those who came off alike are listed together. */
function outcomeOf(heard: Heard[]): Line {
  const groups = new Map<string, { names: string[]; result: Line }>();
  for (const each of heard) {
    const result = resultOf(each);
    const key = JSON.stringify(result);
    groups.set(key, { names: [...(groups.get(key)?.names ?? []), each.name], result });
  }
  return [...groups.values()].flatMap(({ names, result }, index) => [
    `${index > 0 ? '. ' : ''}${inWords(names)}: `,
    ...result,
  ]);
}

function verdictOf({ kind, amount }: HpRuled, heard: Heard[]): Card['verdict'] {
  if (kind === 'healing') return { word: amount > 0 ? 'Healed' : 'No help', tone: 'plain' };
  if (amount === 0) return { word: 'No harm', tone: 'plain' };
  const fallen = heard.filter(({ result }) => result && fell(result)).length;
  return { word: fallen > 0 ? `${fallen} down` : 'Hurt', tone: 'hit' };
}

function onCard(event: HpRuled, heard: Heard[]): Telling {
  const { kind, amount, roll } = event;
  const names = heard.map(({ name }) => name);
  const whom = names.length > MOST_NAMED ? `${names.length} creatures` : inWords(names);
  const source = names.length > 1 ? 'For each' : '';
  return {
    line:
      kind === 'damage'
        ? [`The GM deals ${amount} damage to `, strong(whom)]
        : ['The GM heals ', strong(whom), ` by ${amount}`],
    card: {
      title: `${kind === 'damage' ? 'Damage to' : 'Healing for'} ${whom}`,
      verdict: verdictOf(event, heard),
      rolls: [],
      ruling: null,
      damage: { source, dice: [], modifiers: [], ...roll, total: amount },
      outcome: outcomeOf(heard),
    },
  };
}

function blowOn({ creature, result }: Heard): Blow[] {
  if (!result || result.from === result.to) return [];
  const change = result.to - result.from;
  return [
    change > 0
      ? { creature, text: `+${change}`, tone: 'heal' }
      : { creature, text: figure(change), tone: 'hit' },
  ];
}

/**
 * Words and form alike depend only on those that the audience hears of, so nothing shows that there
 * were others. A monster's healing is the GM's secret.
 */
export function tellHp(event: HpRuled, lens: Lens): Telling | null {
  const { kind, amount, roll, changes } = event;
  const heard = changes.flatMap(({ creature, result }): Heard[] => {
    const [who, readable] = [lens.who(creature), lens.reads(creature)];
    return who && (readable || kind === 'damage')
      ? [{ creature, name: who.name, readable, result }]
      : [];
  });
  const [first, second] = heard;
  if (!first) return null;
  const blows = heard.flatMap(blowOn);
  if (second || roll) return { ...onCard(event, heard), blows };

  const { name, result, readable } = first;
  if (!result) return null;
  const line =
    kind === 'damage'
      ? dealtLine(amount, name, result, readable)
      : [
          'The GM heals ',
          strong(name),
          ` by ${result.to - result.from}, to `,
          hitPoints(result.to),
        ];
  return { line, blow: blows[0] };
}
