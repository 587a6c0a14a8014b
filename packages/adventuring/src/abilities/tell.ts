// One working on the log: a card with its saves and its dice, or a line if nothing was rolled.
import type { Lens } from '@dodeca/engine';
import {
  type Blow,
  type Card,
  type CreatureId,
  figure,
  inWords,
  type Line,
  type Portrait,
  strong,
  type Telling,
} from '@dodeca/protocol';
import type { DamageRoll } from '../damage-roll.ts';
import { fateOf, hitPoints, type HpChange } from '../phrases.ts';
import type { SaveRoll, Source } from './rules.ts';

/** What a working came to for one of its targets. */
export interface Fate {
  creature: CreatureId;
  save?: SaveRoll;
  /** Follows the name, such as "is poisoned" or "takes 4 fire damage". */
  words: string;
  /** How the roll became that, such as "halved". */
  notes?: string[];
  /** Gained, or if negative lost. For a healing it is what was rolled, which tells of no HP. */
  amount?: number;
  /** Left out where a reaction may yet lessen the damage. */
  result?: HpChange;
}

export interface Worked {
  type: 'worked';
  source: Source;
  roll?: DamageRoll;
  fates: Fate[];
}

type Heard = Fate & { who: Portrait; readable: boolean };

/** In place of the name of a hidden creature's ability. */
export const UNSEEN = 'Something unseen';

/** More are counted in a sentence, and named on the card. */
const MOST_NAMED = 3;

function story({ words, result }: Heard): string {
  const fate = result && result.to < result.from && fateOf(result);
  return fate ? `${words} and ${fate}` : words;
}

function sums({ words, notes = [], amount, result, readable }: Heard): Line {
  const said = `${words}${notes[0] ? ` (${notes.join(', ')})` : ''}`;
  if (!result) return [amount ? `${said}, unless shielded` : said];
  if (!readable) return [`${said}: `, strong(result.health)];
  const state = result.to > 0 ? [] : [`, ${result.health}`];
  return [`${said}: ${figure(result.from)} → `, hitPoints(result.to), ...state];
}

/** Those who came off alike are listed together. */
function together(heard: Heard[], wording: (one: Heard) => Line, most = Infinity): Line {
  const groups = new Map<string, { names: string[]; rest: Line }>();
  for (const each of heard) {
    const rest = wording(each);
    const key = JSON.stringify(rest);
    groups.set(key, { names: [...(groups.get(key)?.names ?? []), each.who.name], rest });
  }
  return [...groups.values()].flatMap(({ names, rest }, index) => [
    ...(index > 0 ? ['. '] : []),
    ...(names.length > most
      ? ['Each of ', strong(`${names.length} creatures`)]
      : [strong(inWords(names))]),
    names.length > 1 && names.length <= most ? ': each ' : ' ',
    ...rest,
  ]);
}

const savesOf = (heard: Heard[]): Card['rolls'] =>
  heard.flatMap(({ who, save }) => (save ? { who, ...save } : []));

function verdictOf(heard: Heard[]): Card['verdict'] {
  if (heard.some(({ amount = 0 }) => amount > 0)) return { word: 'Healed', tone: 'plain' };
  if (heard.some(({ amount = 0 }) => amount < 0)) return { word: 'Hurt', tone: 'hit' };
  if (heard.every(({ save }) => save?.won)) return { word: 'Saved', tone: 'good' };
  const isDamage = heard.some(({ amount }) => amount === 0);
  return isDamage ? { word: 'No harm', tone: 'plain' } : { word: 'Takes hold', tone: 'hit' };
}

function blowOn({ creature, amount, result, readable }: Heard): Blow[] {
  if (!amount || !result) return [];
  if (amount < 0) return [{ creature, text: figure(amount), tone: 'hit' }];
  return [{ creature, text: `+${readable ? result.to - result.from : amount}`, tone: 'heal' }];
}

/** A cast always has a card, which says what was paid. */
function tellCast(
  { source: { name, mark }, roll }: Worked,
  { paid, text }: NonNullable<Source['cast']>,
  caster: Portrait,
  heard: Heard[],
): Telling {
  const told = (fates: Line): Line => [...fates, ...(text ? [fates[0] ? `. ${text}` : text] : [])];
  const said = told(together(heard, (each) => [story(each)], MOST_NAMED));
  const verdict = verdictOf(heard);
  const isPlain = !heard[0] || verdict.word === 'Takes hold';
  return {
    line: [strong(caster.name), ' casts ', strong(name), ...(said[0] ? ['. ', ...said] : [])],
    blows: heard.flatMap(blowOn),
    ...(mark && { mark }),
    card: {
      title: `${caster.name} casts ${name}`,
      verdict: isPlain ? { word: text ? 'GM’s call' : 'Cast', tone: 'plain' } : verdict,
      rolls: savesOf(heard),
      ruling: paid,
      damage: roll ? { source: name, ...roll } : null,
      outcome: told(together(heard, sums)),
    },
  };
}

/** It depends only on those that the audience hears of, so nothing shows that there were others. */
export function tellWorked(event: Worked, lens: Lens): Telling | null {
  const { source, roll, fates } = event;
  const heard = fates.flatMap((fate): Heard[] => {
    const who = lens.who(fate.creature);
    return who ? [{ ...fate, who, readable: lens.reads(fate.creature) }] : [];
  });
  const user = source.by === null ? null : lens.who(source.by);
  if (source.cast && user) return tellCast(event, source.cast, user, heard);
  if (heard.length === 0) return null;
  const isSeen = source.by === null || user !== null;
  const name = isSeen ? source.name : UNSEEN;
  const isOwn = heard.every(({ creature }) => creature === source.by);
  const title = user && !isOwn ? `${user.name}’s ${name}` : name;
  const telling: Telling = {
    line: [`${title}: `, ...together(heard, (each) => [story(each)], MOST_NAMED)],
    blows: heard.flatMap(blowOn),
  };
  if (source.mark && isSeen) telling.mark = source.mark;
  const rolls = savesOf(heard);
  if (!roll && rolls.length === 0) return telling;
  const damage = roll && isSeen ? { source: name, ...roll } : null;
  const outcome = together(heard, sums);
  return {
    ...telling,
    card: { title, verdict: verdictOf(heard), rolls, ruling: null, damage, outcome },
  };
}
