import { ifKnown, onHero } from '@dodeca/adventuring';
import type { Lens } from '@dodeca/engine';
import type { CreatureId, Portrait, Telling } from '@dodeca/protocol';
import { blowOf, type Wound, woundLine, woundStory } from '../damage/wound.ts';
import type { EventTable } from '../play.ts';
import { poolDamage, type PoolRoll, poolRow } from '../rolls/pool-roll.ts';
import { tellTurning, type UndeadTurned } from './turning-card.ts';

interface ScrollRead {
  type: 'scroll-read';
  creature: CreatureId;
  spell: string;
  roll: PoolRoll;
  backlash: { damage: PoolRoll; wound: Wound } | null;
}

export type MagicEvent =
  | { type: 'magic-spent'; creature: CreatureId; mpSpent: number; castsUsed: number }
  | { type: 'spell-cast' }
  | ScrollRead
  | UndeadTurned;

function tellReading(who: Portrait, { spell, roll, backlash }: ScrollRead, lens: Lens): Telling {
  const outcome = backlash ? ['The scroll is lost. ', ...woundLine(backlash.wound, lens)] : [];
  const title = `${who.name} reads a scroll of ${spell}`;
  return {
    line: [
      title,
      ...(backlash ? [', and it goes badly wrong. ', ...woundStory(backlash.wound, lens)] : []),
    ],
    ...(backlash && blowOf(backlash.wound, lens)),
    card: {
      title,
      verdict: backlash ? { word: 'Catastrophe', tone: 'bad' } : { word: 'Read', tone: 'good' },
      rolls: [poolRow(who, `${roll.faces.length} MD, needs 3`, roll, !backlash)],
      ruling: null,
      damage: backlash && poolDamage('Backlash', backlash.damage),
      outcome,
    },
  };
}

export const magicEvents: EventTable<MagicEvent> = {
  'magic-spent': {
    evolve: onHero((hero, { mpSpent, castsUsed }) => Object.assign(hero, { mpSpent, castsUsed })),
  },
  // Stored games hold it. It only ever told of the spell, which `worked` does now.
  'spell-cast': {},
  'scroll-read': { tell: ifKnown(tellReading) },
  'undead-turned': { tell: tellTurning },
};
