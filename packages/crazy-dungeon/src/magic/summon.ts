import { type DamageRoll, MINUTE, rollDamage, signed } from '@dodeca/adventuring/public';
import type { Blueprint, Lens } from '@dodeca/engine';
import { LIMITS, type PhaseId, strong, type Telling } from '@dodeca/protocol';
import { SUMMONS } from '../bestiary/summons.ts';
import { SCORE_NAMES } from '../creatures/scores.ts';
import type { Hero, Monster, MonsterType } from '../creatures/sheet.ts';
import { scoreOf } from '../creatures/traits.ts';
import type { DungeonPlay, Feature, Offer } from '../play.ts';
import { spendBoost } from '../rolls/roll-for.ts';
import { SUMMONING } from '../rule-numbers.ts';
import { SPELLS } from '../talents/spells.ts';
import {
  asAction,
  type Caster,
  type Casting,
  markOf,
  payCast,
  spellCard,
  spellOption,
} from './casting.ts';
import { timesLearned } from './casts.ts';

interface Summoned extends Casting {
  type: 'summon-cast';
  animal: string;
  roll: DamageRoll;
  count: number;
}

const TYPES: MonsterType[] = ['animal', 'outsider'];

const diceOf = (hero: Hero): string =>
  `${Math.min(timesLearned(hero, 'summon'), SUMMONING.mostDice)}d${SUMMONING.sides}`;

function summon(
  play: DungeonPlay,
  caster: Caster,
  animal: Blueprint<Monster>,
  inTurn: boolean,
): void {
  const { id, sheet } = caster;
  payCast(play, caster);
  const mind = { name: SCORE_NAMES.mind, amount: scoreOf(sheet, 'mind') };
  const roll = rollDamage(diceOf(sheet), SPELLS.summon.name, play.diceOf(id, 'check'), mind);
  spendBoost(play, id, 'mind');
  // A full scene would refuse them, and with them the GM's step to the next turn.
  const room = LIMITS.creaturesInScene - Object.keys(play.game.creatures).length;
  const count = Math.min(roll.total, room);
  const until = play.game.world.clock + SUMMONING.minutes * MINUTE;
  const effects = { summoned: { kind: 'summoned', by: id, until } } as const;
  const blueprint = { ...animal, sheet: { ...animal.sheet, types: TYPES, effects } };
  play.bring(blueprint, { count, follows: id, dazed: true });
  play.record<Summoned>({
    type: 'summon-cast',
    caster: id,
    inTurn,
    animal: animal.name,
    roll,
    count,
  });
}

function summonOffers(caster: Caster, phase: PhaseId | null): Offer[] {
  const { sheet } = caster;
  if (!sheet.spells.includes('summon')) return [];
  const { name } = SPELLS.summon;
  const count = `${diceOf(sheet)}${signed(scoreOf(sheet, 'mind'))}`;
  return SUMMONS.map((animal) => {
    const { hp, attacks } = animal.sheet;
    return {
      option: spellOption(sheet, 'summon', {
        id: `summon-${animal.id}`,
        name: `${name} ${animal.name}`,
        art: animal.art,
        phase,
        summary: `${count} come, with ${hp} HP and ${attacks[0]?.damage ?? 'no'} damage each`,
        takes: 'nothing',
        variant: { family: 'summon', name, label: animal.name },
      }),
      act: (play, { timing }) => summon(play, caster, animal, !timing),
    };
  });
}

function tellSummon(event: Summoned, lens: Lens): Telling | null {
  const { animal, count, roll, inTurn } = event;
  const who = lens.who(event.caster);
  const pack = strong(`${animal} × ${count}`);
  const stay = `, for ${SUMMONING.minutes} minutes${inTurn ? '; dazed this round' : ''}`;
  return (
    who && {
      line: [strong(who.name), ' summons ', pack],
      ...markOf(event),
      card: spellCard(`Summon ${animal}`, SPELLS.summon.name, roll, [pack, stay]),
    }
  );
}

export const summonSpell: Feature<never, Summoned> = {
  ...asAction(summonOffers),
  events: { 'summon-cast': { tell: tellSummon } },
};
