import { copyOf, type Lens } from '@dodeca/engine';
import {
  type CreatureId,
  figure,
  inWords,
  type Line,
  strong,
  type Telling,
} from '@dodeca/protocol';
import { onHero, onSheet, type RuleEvents } from '../assembly/feature.ts';
import { grantLine, hitPoints } from '../phrases.ts';
import type { DamageRoll } from '../damage-roll.ts';
import type { ChoreId } from './chores.ts';
import { writeCount } from './items.ts';
import type { Laden, Pack } from './pack.ts';

export type Handling =
  | { did: ChoreId | 'drop' | 'take' | 'use' | 'burn-out' | 'use-up' | 'be-freed' }
  | { did: 'give' | 'take-from' | 'cure'; other: CreatureId }
  | { did: 'buy' | 'sell'; gold: number }
  | { did: 'rename'; name: string }
  | { did: 'fail'; reason: string }
  | { did: 'be-granted'; from: number; to: number };

/** Set on what was done as a turn in a fight. */
export interface TurnMark {
  asTurn?: true;
  mark?: string;
}

export type Handled = Handling &
  TurnMark & {
    type: 'gear-handled';
    creature: CreatureId;
    /** Such as "10 arrows" or "5 gp". */
    what: string;
  };

export interface HealedByItem extends TurnMark {
  type: 'healed-by-item';
  creature: CreatureId;
  by: CreatureId;
  what: string;
  roll: DamageRoll;
  from: number;
  to: number;
}

const VERBS = {
  wear: 'puts on',
  'take-off': 'takes off',
  wield: 'wields',
  'put-away': 'puts away',
  'use-up': 'has used up',
  light: 'lights',
  'put-out': 'puts out',
  fill: 'fills',
  empty: 'empties',
  drop: 'drops',
  take: 'takes',
  use: 'uses',
  buy: 'buys',
  sell: 'sells',
};

const named = (lens: Lens, id: CreatureId): Line[number] => strong(lens.who(id)?.name ?? 'someone');

function lineFor(event: Handled, lens: Lens): Line {
  const [who, what] = [named(lens, event.creature), strong(event.what)];
  switch (event.did) {
    case 'give':
      return [who, ' gives ', what, ' to ', named(lens, event.other)];
    case 'take-from':
      return [who, ' takes ', what, ' from ', named(lens, event.other)];
    case 'cure':
      if (event.other === event.creature) return [who, ' uses ', what, ', and is free of poison'];
      return [who, ' uses ', what, ', and ', named(lens, event.other), ' is free of poison'];
    case 'buy':
    case 'sell':
      return [who, ` ${VERBS[event.did]} `, what, ` for ${event.gold} gp`];
    case 'rename':
      return [who, ' gives ', what, ' the name ', strong(event.name)];
    case 'fail':
      return [who, ` tries to ${event.what}. ${event.reason}`];
    case 'be-freed':
      return [who, ' is free of the curse of ', what];
    case 'burn-out':
      return [who, '’s ', what, ' goes out'];
    case 'be-granted':
      return grantLine(who, what, event.to > event.from);
    default:
      return [who, ` ${VERBS[event.did]} `, what];
  }
}

const tellHandling = (event: Handled, lens: Lens): Telling | null =>
  lens.reads(event.creature)
    ? {
        line: lineFor(event, lens),
        ...(event.mark && { mark: event.mark }),
        ...(event.did === 'take' && { milestone: 'loot' }),
      }
    : null;

function tellHealing(event: HealedByItem, lens: Lens): Telling {
  const { creature, by, what, roll, from, to, mark } = event;
  const patient = named(lens, creature);
  const outcome = [patient, ` ${figure(from)} → `, strong(`${figure(to)} HP`)];
  const whom = by === creature ? [', and'] : [' on ', patient, ', who'];
  return {
    line: [named(lens, by), ' uses ', strong(what), ...whom, ' regains ', hitPoints(to - from)],
    ...(mark && { mark }),
    card: {
      title: `${lens.who(by)?.name ?? 'Someone'} uses ${what}`,
      verdict: { word: 'Healed', tone: 'plain' },
      rolls: [],
      ruling: null,
      damage: { source: what, ...roll },
      outcome,
    },
    blow: { creature, text: `+${to - from}`, tone: 'heal' },
  };
}

/** For the GM: the own items of a hero from a file. */
interface ItemsBrought {
  type: 'items-brought';
  creature: CreatureId;
  all: string[];
  /** Those that came as a face alone. */
  faces: string[];
  /** Those that may have left a curse behind. */
  unsure: string[];
}

function tellBrought({ creature, all, faces, unsure }: ItemsBrought, lens: Lens): Telling | null {
  const lacks = [
    ...(faces[0] ? [`only the plain face of ${inWords(faces)}`] : []),
    ...(unsure[0] ? [`no word of any hidden curse on ${inWords(unsure)}`] : []),
  ].join(', and ');
  const caution =
    lacks && `. A player saved the file, so it has ${lacks}. One that its GM saves is whole`;
  return lens.gm ? { line: [named(lens, creature), ` brings ${inWords(all)}${caution}`] } : null;
}

type Stocked = { hp: number } & Laden;

/** One handling can change two packs, or a pack and a pile, so it is told apart from the changes. */
export type GearEvent =
  | { type: 'item-spent'; creature: CreatureId; item: string; left: number }
  | { type: 'pack-set'; creature: CreatureId; pack: Pack }
  /** A hireling's. `left` if there was anything in it, which is then in a pile. */
  | { type: 'pack-given-up'; creature: CreatureId; left: boolean }
  /** `was` is the name of its face. */
  | { type: 'item-identified'; was: string; name: string }
  | ItemsBrought
  | Handled
  | HealedByItem;

export const gearEvents: RuleEvents<GearEvent, Stocked> = {
  'item-spent': { evolve: onHero(({ items }, { item, left }) => writeCount(items, item, left)) },
  'pack-set': {
    evolve: onSheet((sheet, { pack }) =>
      Object.assign(sheet, sheet.kind === 'hero' ? copyOf(pack) : { pack: copyOf(pack) }),
    ),
  },
  'pack-given-up': {
    evolve: onSheet((sheet) => sheet.kind === 'monster' && delete sheet.pack),
    tell: ({ creature, left }, lens) =>
      left ? { line: ['What ', named(lens, creature), ' carried is left as loot'] } : null,
  },
  'item-identified': {
    tell: ({ was, name }) => ({
      line: [strong(was), ' is identified', ...(was === name ? [] : [': ', strong(name)])],
      milestone: 'loot',
    }),
  },
  'items-brought': { tell: tellBrought },
  'gear-handled': { tell: tellHandling },
  'healed-by-item': { evolve: onSheet((sheet, { to }) => (sheet.hp = to)), tell: tellHealing },
};
