// Reads the language back in plain words, for sheets, the planner and the editor.
import { cached, counted, inWords } from '@dodeca/protocol';
import { signed, sumOf } from '../figures.ts';
import { capitalised } from '../names.ts';
import {
  type Ability,
  type AttackTraits,
  type Limited,
  RECHARGE_DIE,
  type Recurring,
  type Save,
  type Working,
} from './ability.ts';
import type { AbilityTerms } from './schemas.ts';

export const saveText = ({ scores, usualTn }: AbilityTerms, { score, tn }: Save): string =>
  `${scores[score] ?? score} save${tn === undefined || tn === usualTn ? '' : ` against ${tn}`}`;

const unless = (terms: AbilityTerms, save: Save | undefined): string =>
  save ? ` (${saveText(terms, save)} ${save.halves ? 'halves it' : 'avoids it'})` : '';

const lasting = (terms: AbilityTerms, rounds: number | undefined): string =>
  rounds === undefined ? '' : ` for ${terms.span?.(rounds) ?? counted(rounds, 'round')}`;

const amountText = ({ amount, bonuses = [] }: Recurring): string => amount + signed(sumOf(bonuses));

export const scaleText = ({ scales }: AbilityTerms, scale: string | undefined): string =>
  scale ? ` ${scales?.[scale] ?? scale}` : '';

const sentences = (...all: (string | false | undefined)[]): string => all.filter(Boolean).join(' ');

export const SHARE_TAKEN = { 0: 'no', 0.5: 'half', 2: 'double' } as const;

/** It follows "the target", such as "takes 2d4 fire damage". */
function workingText(terms: AbilityTerms, working: Working): string {
  switch (working.kind) {
    case 'damage': {
      const { of, save, drains } = working;
      const damage = `takes ${amountText(working)} ${of ? `${of} ` : ''}damage`;
      return (
        damage +
        scaleText(terms, working.scale) +
        unless(terms, save) +
        (drains ? ', which heals the user' : '')
      );
    }
    case 'heal':
      return `regains ${amountText(working)} HP${scaleText(terms, working.scale)}${working.fallen ? ', even if fallen' : ''}`;
    case 'condition': {
      const { name, rounds, save, eachRound = [], losesTurns, mostHd } = working;
      const meanwhile = [
        ...(losesTurns ? ['loses its turns'] : []),
        ...(eachRound[0]
          ? [`${eachRound.map((each) => workingText(terms, each)).join(', then ')} each round`]
          : []),
      ];
      const more = meanwhile[0] ? `, and so ${inWords(meanwhile)}` : '';
      const limit = mostHd ? ` if of ${mostHd} HD or fewer` : '';
      return `is ${name.toLowerCase()}${lasting(terms, rounds)}${limit}${unless(terms, save)}${more}`;
    }
    case 'modifier': {
      const { amount, on, rounds, save } = working;
      return `has ${signed(amount)} to ${terms.modifiers[on] ?? on}${lasting(terms, rounds)}${unless(terms, save)}`;
    }
    case 'resist':
      return `takes ${SHARE_TAKEN[working.times]} damage from ${working.of}${lasting(terms, working.rounds)}`;
    case 'cure':
      return `is no longer ${inWords(working.names.map((name) => name.toLowerCase()))}`;
    case 'raise':
      return 'comes back from the dead with 1 HP';
    case 'summon':
      return `summons ${working.monster} × ${working.count}`;
  }
}

/** Such as "the target takes 2d4 damage, then is dazed". It is the `user` who summons, whoever the target is. */
export function workingsText(
  terms: AbilityTerms,
  does: Working[],
  whom: string,
  user = 'it',
): string {
  const subjects = does.map(({ kind }) => (kind === 'summon' ? user : whom));
  return does
    .map((each, at) =>
      sentences(subjects[at] !== subjects[at - 1] && subjects[at], workingText(terms, each)),
    )
    .join(', then ');
}

function limitText({ uses, recharge }: Limited): string {
  const times = (uses ?? 1) === 1 ? 'Once' : `${uses} times`;
  if (recharge)
    return `${times}, and again after a d${RECHARGE_DIE} of ${recharge} or more at the end of a round.`;
  return uses ? `${times} between rests.` : '';
}

const OPENINGS: Record<Ability['when'], string> = {
  turn: 'as its action, ',
  always: '',
  hits: 'when it hits, ',
  'is-hit': 'when it is hit, ',
  falls: 'when it falls, ',
  'round-ends': 'at the end of each round, ',
};

const ITEM_OPENINGS: typeof OPENINGS = {
  ...OPENINGS,
  turn: 'as an action, ',
  hits: 'when its bearer hits, ',
  'is-hit': 'when its bearer is hit, ',
  falls: 'when its bearer falls, ',
};

export const itemTerms = cached((terms: AbilityTerms): AbilityTerms => ({
  ...terms,
  ofItem: true,
}));

function whom({ ofItem }: AbilityTerms, { when, to, most = 1, area }: Ability): string {
  if (to === 'self') return ofItem ? 'its bearer' : 'it';
  if (to !== 'other') return `each of its ${ofItem ? 'bearer’s ' : ''}${to}`;
  if (when === 'falls') return `whoever felled ${ofItem ? 'them' : 'it'}`;
  if (when !== 'turn') return when === 'hits' ? 'the target' : 'the attacker';
  if (area) return `each creature in a ${area.shape} of ${counted(area.size, 'cell')}`;
  return most > 1 ? `each of up to ${most} targets` : 'the target';
}

/** Such as "When it is hit, the attacker takes 1d4 fire damage." Without effects, its own text. */
export function describeAbility(terms: AbilityTerms, ability: Ability): string {
  const { when, does, text } = ability;
  const opening = (terms.ofItem ? ITEM_OPENINGS : OPENINGS)[when];
  const user = whom(terms, { ...ability, to: 'self' });
  const doing = does[0] && `${opening}${workingsText(terms, does, whom(terms, ability), user)}.`;
  return sentences(doing ? capitalised(doing) : text, limitText(ability));
}

/** All of an attack's traits but the word for its damage. Empty for a plain one. */
export function describeTraits(terms: AbilityTerms, traits: AttackTraits): string {
  const { strikes = 1, most = 1, onHit = [] } = traits;
  return sentences(
    strikes > 1 ? `Strikes ${strikes} times.` : most > 1 && `Strikes at up to ${most} targets.`,
    onHit[0] && `On a hit, ${workingsText(terms, onHit, 'the target')}.`,
    limitText(traits),
  );
}

/** With the word for its damage, for where that does not stand beside the formula. */
export const traitsInFull = (terms: AbilityTerms, traits: AttackTraits): string =>
  sentences(traits.of && `Deals ${traits.of} damage.`, describeTraits(terms, traits));
