import { footing, healthWord, withDice } from '@dodeca/adventuring/public';
import type { Creature, Lens, Question, Reply } from '@dodeca/engine';
import type { Habit } from '@dodeca/protocol';
import type { Hero, Sheet } from '../creatures/sheet.ts';
import { wholeRank } from '../creatures/traits.ts';
import { damageCard } from '../damage/card.ts';
import type { DamageFrame, Hit } from '../damage/damage.ts';
import { answerOf, CAST, canReact, KEEP, standingAnswers } from '../damage/reactions.ts';
import { payCast } from '../magic/casting.ts';
import { castCost, castsLeft, wields } from '../magic/casts.ts';
import type { DungeonGame, DungeonPlay } from '../play.ts';
import { WARLOCK } from '../rule-numbers.ts';
import { STAFFS } from '../talents/talents.ts';
import type { WarlockFrame } from './frames.ts';
import { afterArmor } from './strike.ts';

const HABIT = 'warlock';

export function warlockHabits({ sheet }: Creature<Sheet>): Habit[] {
  if (sheet.kind !== 'hero' || sheet.staff !== 'warlock') return [];
  const answers = standingAnswers('Only on the badly hurt');
  return [{ id: HABIT, label: 'If I hit, add Warlock dice', art: STAFFS.warlock.art, answers }];
}

interface Opening {
  warlock: Creature<Hero>;
  target: Sheet;
  formula: string;
  /** What the hit could come to with the dice, after armour. */
  least: number;
  most: number;
}

/**
 * Null where the dice could change nothing. A hit that already fells its target is still an
 * opening, since the lack of a question would tell of the target's HP.
 */
function openingFor({ creatures }: DungeonGame, { hit, withStaff }: WarlockFrame): Opening | null {
  const { strike, roll } = hit;
  const [warlock, target] = [creatures[strike.attacker], creatures[strike.target]?.sheet];
  if (!canReact(warlock) || !target || footing(target) !== 'standing') return null;
  if (!wields(warlock.sheet, 'warlock') || castsLeft(warlock.sheet) === 0) return null;
  const count = 1 + Math.floor(wholeRank(warlock.sheet) / WARLOCK.ranksPerDie);
  const sides = withStaff ? WARLOCK.staffSides : WARLOCK.sides;
  const least = afterArmor(roll.total + count, strike);
  const most = afterArmor(roll.total + count * sides, strike);
  return most > 0 ? { warlock, target, formula: `${count}d${sides}`, least, most } : null;
}

const damageOf = (hit: Hit): DamageFrame => ({
  type: 'damage',
  creature: hit.strike.target,
  amount: afterArmor(hit.roll.total, hit.strike),
  cause: hit,
});

function empowered(play: DungeonPlay, hit: Hit, { warlock, formula }: Opening): Hit {
  payCast(play, warlock);
  return {
    ...hit,
    roll: withDice(hit.roll, formula, 'Warlock', play.diceOf(warlock.id, 'damage')),
  };
}

/** Every hit goes on to its damage from here, by way of a question if a Warlock wants one. */
export function followHit(play: DungeonPlay, hit: Hit, withStaff: boolean): void {
  const frame: WarlockFrame = { type: 'warlock-offer', hit, withStaff };
  const opening = openingFor(play.game, frame);
  const answer = opening && answerOf(opening.warlock, HABIT);
  if (answer === 'ask') {
    play.push<WarlockFrame>(frame);
    return;
  }
  // How the target looks is all that a player knows of its HP.
  const adds =
    opening &&
    (answer === 'always' || (answer === 'saves' && healthWord(opening.target) === 'badly hurt'));
  play.push<DamageFrame>(damageOf(adds ? empowered(play, hit, opening) : hit));
}

export function resumeWarlock(play: DungeonPlay, frame: WarlockFrame, reply: Reply | null): void {
  const opening = reply?.option === CAST && openingFor(play.game, frame);
  play.push<DamageFrame>(damageOf(opening ? empowered(play, frame.hit, opening) : frame.hit));
}

export function warlockQuestions(game: DungeonGame, frame: WarlockFrame, lens: Lens): Question[] {
  const opening = openingFor(game, frame);
  if (!opening) return [];
  const { warlock, formula, least, most } = opening;
  const damage = damageOf(frame.hit);
  const card = damageCard(damage, lens);
  const target = lens.who(damage.creature)?.name ?? 'something unseen';
  return [
    {
      topic: `warlock-${damage.creature}`,
      creature: warlock.id,
      habit: HABIT,
      title: 'Add Warlock dice?',
      text: `${lens.gm ? `${warlock.name} hits` : 'You hit'} ${target} for ${damage.amount}.`,
      ...(card && { card }),
      options: [
        {
          id: CAST,
          label: `Add ${formula}`,
          detail: castCost(warlock.sheet) ?? '',
          creature: null,
          art: STAFFS.warlock.art,
          outcome: `${least}–${most} damage`,
        },
        {
          id: KEEP,
          label: 'Add nothing',
          detail: 'Keep the cast',
          creature: null,
          art: 'wizard-staff',
          outcome: `${damage.amount} damage`,
        },
      ],
      fallback: KEEP,
    },
  ];
}
