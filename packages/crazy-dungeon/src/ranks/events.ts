import { ifKnown, onHero } from '@dodeca/adventuring';
import { inHalves } from '@dodeca/adventuring/public';
import type { Lens } from '@dodeca/engine';
import {
  type CreatureId,
  figure,
  listLine,
  type Portrait,
  strong,
  type Telling,
} from '@dodeca/protocol';
import type { EventTable } from '../play.ts';
import { type SpellId, SPELLS } from '../talents/spells.ts';
import type { Feat } from './growth.ts';

interface Awarded {
  type: 'half-rank-awarded';
  feat: Feat;
  heroes: { creature: CreatureId; rank: number }[];
}

interface Reached {
  type: 'rank-reached';
  creature: CreatureId;
  rank: number;
  strength: number;
  die: { sides: number; face: number };
  gain: number;
  hp: number;
  maxHp: number;
  newSpell: boolean;
}

export type RankEvent =
  | Awarded
  | Reached
  | { type: 'spell-learnt'; creature: CreatureId; spell: SpellId; again: boolean };

const FOR: Record<Feat, string> = { stunt: 'a stunt', adventure: 'an adventure' };

function tellAward({ feat, heroes }: Awarded, lens: Lens): Telling {
  const groups = [...new Set(heroes.map(({ rank }) => rank))].map((rank) => {
    const at = heroes.filter((hero) => hero.rank === rank);
    const names = at.flatMap(({ creature }) => lens.who(creature)?.name ?? []).map(strong);
    return [...listLine(names), ` ${names.length > 1 ? 'are' : 'is'} now Rank ${inHalves(rank)}`];
  });
  return {
    line: [
      `The GM awards half a Rank for ${FOR[feat]}`,
      ...groups.flatMap((line) => ['. ', ...line]),
    ],
  };
}

function tellReached(who: Portrait, event: Reached): Telling {
  const { creature, rank, strength, die, gain, maxHp, newSpell } = event;
  const kept = die.face === gain;
  const basis = `The higher of Strength ${strength} and a d${die.sides}`;
  return {
    line: [strong(who.name), ` reaches Rank ${rank} and gains ${gain} HP`],
    milestone: 'rank',
    blow: { creature, text: `Rank ${rank}`, tone: 'heal' },
    card: {
      title: `${who.name} reaches Rank ${rank}`,
      verdict: { word: `+${gain} HP`, tone: 'good' },
      rolls: [{ who, basis, dice: [{ ...die, kept }], modifiers: [], total: gain, won: true }],
      ruling: kept ? null : `Strength ${strength} is higher than the die`,
      damage: null,
      outcome: [
        `Maximum HP ${figure(maxHp - gain)} → `,
        strong(maxHp),
        ...(newSpell ? [', one more cast, and a spell to learn'] : []),
      ],
    },
  };
}

export const rankEvents: EventTable<RankEvent> = {
  'half-rank-awarded': {
    evolve(game, { heroes }) {
      for (const { creature, rank } of heroes) {
        const sheet = game.creatures[creature]?.sheet;
        if (sheet?.kind === 'hero') sheet.rank = rank;
      }
    },
    tell: tellAward,
  },
  'rank-reached': {
    evolve: onHero((hero, { hp, maxHp }) => Object.assign(hero, { hp, maxHp })),
    tell: ifKnown(tellReached),
  },
  'spell-learnt': {
    evolve: onHero(({ spells }, { spell }) => spells.push(spell)),
    tell: ifKnown(({ name }, { spell, again }) => ({
      line: [strong(name), ' learns ', strong(SPELLS[spell].name), ...(again ? [' again'] : [])],
    })),
  },
};
