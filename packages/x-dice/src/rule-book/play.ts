import {
  type Chapter,
  lotName,
  ours,
  percent,
  REST,
  rule,
  ruling,
  section,
  table,
  titled,
} from '@dodeca/adventuring/public';
import { chanceAbove, sumOfDice } from '@dodeca/dice';
import { FISTS } from '../combat/attack.ts';
import { CONDITIONS } from '../effects/conditions.ts';
import { CLIMB } from '../exploring/check.ts';
import { SKILLS, SUGGESTED_TNS } from '../exploring/skills.ts';
import { SHIELD, UNARMORED } from '../gear/armor.ts';
import { ITEM_IDS, ITEMS, LISTS } from '../gear/items.ts';
import { describeListed } from '../gear/kit.ts';
import { POOL_DIE, poolText } from '../rolls/pool-roll.ts';
import { ROUND, spanText } from '../time/clock.ts';

export const fights = (): Chapter => ({
  title: 'Fights',
  art: 'sword-clash',
  sections: [
    section(
      'The round',
      ours(
        `A round is ${ROUND} seconds. In each, both sides roll a d6 for initiative, again on a tie, and all of the higher side act first.`,
      ),
    ),
    section(
      'Attacks',
      rule('Add your number of HD to the roll to hit.'),
      ruling(
        'Roll a d20, and also add Strength in melee or Dexterity with a missile, and any magic bonus. It hits if it reaches the AC. A 20 always hits, and a 1 always misses.',
      ),
      ours(
        `A weapon deals 1d6 in any hand but a Fighter’s, and bare hands ${FISTS.formula ?? ''}. Strength adds once in melee, and a magic weapon adds its bonus. A hit deals at least 1.`,
      ),
      ours(
        `AC is ${UNARMORED} or what your armour gives, with your Dexterity modifier, and ${SHIELD} more for a shield.`,
      ),
    ),
    section(
      'Stunts',
      rule(
        'For a non-standard attack, such as a shove, a tackle or a disarming, each of you first states a goal. Then both roll HD, with a Strength bonus on each die and a magic weapon’s bonus on the total. The higher wins. Win or lose, it takes all your attacks for the round.',
      ),
      ruling(
        'The winner’s goal happens, the defender’s too. A tie does nothing. Low Strength takes nothing off. One who takes no turn can only stand firm, and one who is asleep, unconscious or held loses with no roll.',
      ),
      ours(
        'Knocking down, disarming and pinning last for this round and the next, and a pin only while its holder is able. The GM rules on any other goal.',
      ),
    ),
    section(
      'Falling and dying',
      ours(
        'At 0 HP or less a monster dies. A character makes a Constitution save, and is unconscious or else dead, and saves again at each further wound. Healing to above 0 wakes the unconscious.',
      ),
    ),
    section(
      'Conditions',
      ours('Spells, stunts and the GM set these.'),
      table(
        ['Condition', 'What it does'],
        Object.values(CONDITIONS).map(({ name, art, text }) => ({ art, cells: [name, text] })),
      ),
    ),
  ],
});

const POOLS = [1, 2, 3, 5, 8];

export const exploration = (): Chapter => ({
  title: 'Exploring',
  art: 'mountain-climbing',
  sections: [
    section(
      'Skill Dice',
      rule('Roll your SD against a set number, or against the other side’s roll.'),
      ruling('The sum has to meet the number, or beat the other side.'),
      table(
        ['Skill', 'Who', 'What for'],
        Object.values(SKILLS).map(({ name, needs = 'anyone', text }) => ({
          cells: [name, titled(needs), text],
        })),
      ),
    ),
    section(
      'Target Numbers',
      ours('Suggested TNs, with the chance that so many dice make each.'),
      table(
        ['Difficulty', 'TN', ...POOLS.map((dice) => poolText(dice))],
        SUGGESTED_TNS.map(({ name, tn }) => ({
          cells: [
            name,
            String(tn),
            ...POOLS.map((dice) => percent(chanceAbove(sumOfDice(dice, POOL_DIE), tn - 1))),
          ],
        })),
      ),
    ),
    section(
      'Climbing',
      rule(
        'The roll is mostly for speed. If you fail, you cannot climb there. If every die shows 1, you fall from a random height and are hurt.',
      ),
      ours(
        `The total is feet a round. A fall deals 1d6 for each ${CLIMB.perDie} feet, and a climb is ${CLIMB.usual} feet high unless the GM says otherwise.`,
      ),
    ),
    section(
      'Hide, Surprise and Notice',
      rule('For Surprise and Notice, roll a single d6 unless you are creeping or keeping watch.'),
      ruling(
        'Each side rolls once: the worst of those who creep, against the best of those who watch. Surprise gives one free round.',
      ),
      ours(
        'Those who win at Hide or Surprise are Unnoticed, which allows a Backstab. Only the GM, or a foe’s Notice, sets the number. Hiding lasts ten minutes, or until a fight ends or a foe goes for you.',
      ),
    ),
  ],
});

export const equipment = (): Chapter => ({
  title: 'Gear and rest',
  art: 'swap-bag',
  sections: [
    section(
      'Price list',
      ours('Nothing is weighed. A shop buys at half its own price, unless the GM says otherwise.'),
      table(
        ['Item', 'Price', 'Notes'],
        ITEM_IDS.map((id) => ({
          art: ITEMS[id].art,
          cells: [lotName(LISTS, id), `${ITEMS[id].price} gp`, describeListed(id).detail],
        })),
      ),
    ),
    section(
      'Rest',
      ours(
        `A night’s rest is ${spanText(REST)}. It restores all Magic Points or casts, and heals a roll of your HD.`,
      ),
    ),
    section(
      'Monsters',
      ours(
        'A monster has HD, AC, one attack and its damage, SD, and tags such as undead, orc and goblin. Its HP are a roll of its HD.',
      ),
    ),
  ],
});
