import { ifKnown, onHero, type TradeEvent } from '@dodeca/adventuring';
import { type CreatureId, listLine, strong } from '@dodeca/protocol';
import { CLASSES, type Levels } from '../creatures/classes.ts';
import type { Monster } from '../creatures/sheet.ts';
import type { EventTable } from '../play.ts';
import type { Spoil } from './experience.ts';
import { type LevelGained, tellLevel } from './level-card.ts';

export type LevelEvent =
  | {
      type: 'monster-tallied';
      creature: CreatureId;
      as: NonNullable<Monster['tallied']>;
      spoil: Spoil | null;
    }
  | Extract<TradeEvent, { type: 'gold-looted' }>
  | { type: 'spoils-cleared'; spoils: string[] }
  /** `xp` is what each of the hero's classes then has. */
  | {
      type: 'xp-awarded';
      total: number;
      each: number;
      heroes: { creature: CreatureId; xp: Levels }[];
    }
  | LevelGained
  | { type: 'spell-learnt'; creature: CreatureId; spell: string; name: string; toLearn: number[] };

export const levelEvents: EventTable<LevelEvent> = {
  'monster-tallied': {
    evolve({ creatures, world }, { creature, as, spoil }) {
      const sheet = creatures[creature]?.sheet;
      if (sheet?.kind !== 'monster') return;
      if (spoil) [sheet.tallied, world.spoils[creature]] = [as, { ...spoil }];
      else {
        delete sheet.tallied;
        Reflect.deleteProperty(world.spoils, creature);
      }
    },
  },
  'gold-looted': {
    evolve: ({ world }, { id, pile, gold }) =>
      (world.spoils[id] = { what: `Gold from ${pile}`, xp: gold }),
  },
  'spoils-cleared': {
    evolve({ world }, { spoils }) {
      for (const id of spoils) Reflect.deleteProperty(world.spoils, id);
    },
  },
  'xp-awarded': {
    evolve({ creatures }, { heroes }) {
      for (const { creature, xp } of heroes)
        Object.assign(creatures[creature]?.sheet ?? {}, { xp: { ...xp } });
    },
    tell: ({ total, each, heroes }, lens) => ({
      line: [
        ...listLine(heroes.flatMap(({ creature }) => lens.who(creature)?.name ?? []).map(strong)),
        heroes.length > 1 ? ' share ' : ' earns ',
        strong(`${total} XP`),
        ...(heroes.length > 1 ? [`, ${each} each`] : []),
      ],
    }),
  },
  'level-gained': {
    evolve: onHero((hero, { gain, hp }) => {
      [hero.levels[gain.class], hero.xp[gain.class]] = [gain.level, gain.xp];
      [hero.hp, hero.maxHp, hero.maxMp] = [hp, gain.hp.to, gain.mp?.to ?? hero.maxMp];
      hero.toLearn.push(...gain.toLearn);
    }),
    tell(event, lens) {
      const telling = tellLevel(
        event,
        `becomes a ${CLASSES[event.gain.class].name} ${event.gain.level}`,
        lens,
      );
      return telling && { ...telling, milestone: 'rank' };
    },
  },
  'spell-learnt': {
    evolve: onHero((hero, { spell, toLearn }) =>
      Object.assign(hero, { spells: [...hero.spells, spell], toLearn: [...toLearn] }),
    ),
    tell: ifKnown((who, { name }) => ({ line: [strong(who.name), ' learns ', strong(name)] })),
  },
};
