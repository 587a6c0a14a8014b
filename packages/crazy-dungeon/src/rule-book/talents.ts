// Each talent opens with the words that the builder and the sheet show for it.
import {
  type Block,
  type Chapter,
  ours,
  type Row,
  rule,
  ruling,
  type Section,
  section,
  table,
  titled,
} from '@dodeca/adventuring/public';
import { inWords } from '@dodeca/protocol';
import { FIRST_SPELLS } from '../characters/build.ts';
import { PHASE_OF_CLASS } from '../combat/phases.ts';
import { SCORE_IDS } from '../creatures/scores.ts';
import { MONSTER_TYPES } from '../creatures/sheet.ts';
import { BOOST, SPELL_ATTACKS, SUMMONING, WARLOCK } from '../rule-numbers.ts';
import type { Options } from '../settings/options.ts';
import { type Spell, SPELLS } from '../talents/spells.ts';
import { MOVES, POWERS, STAFFS, type Talent } from '../talents/talents.ts';
import { option } from './basics.ts';

export const POWERS_TITLE = 'Hunter Powers';
export const SPELLS_TITLE = 'Spells';

const talent = ({ name, art, text }: Talent, ...blocks: Block[]): Section => ({
  title: name,
  art,
  blocks: [rule(text), ...blocks],
});

export const moves = (options: Options): Chapter => ({
  title: 'Fighter Moves',
  art: 'sword-brandish',
  sections: [
    talent(
      MOVES['critical-hit'],
      ruling('It goes by the die before any modifier, and the attack must still win its roll.'),
    ),
    talent(
      MOVES['divine-intervention'],
      ruling('Modifiers are added after. With several dice, the best one is rarely a 1.'),
      option('anyOneIntervenes', options),
    ),
    talent(
      MOVES.knockback,
      ruling(
        'It goes by the roll with its modifiers, with any weapon, even if armour stops all the damage. It bars fists, fangs and Claw too, and moves nobody.',
      ),
    ),
  ],
});

export const powers = (): Chapter => ({
  title: POWERS_TITLE,
  art: 'bow-arrow',
  sections: [
    talent(
      POWERS['double-shot'],
      ruling(
        'You need both pieces to begin. Choose the second target after the first hit; armour counts against each.',
      ),
    ),
    talent(
      POWERS.triple,
      rule('It needs a bow, or a sling with lead bullets: pebbles will not do.'),
      ruling(
        'You need all three pieces. Each damage roll has the bow’s or the bullet’s own bonus, and armour counts once against the sum.',
      ),
    ),
    talent(
      POWERS['favored-enemy'],
      rule(`The types are ${inWords(MONSTER_TYPES.map(titled))}.`),
      ruling('It counts once for each hit, with any weapon. A monster may have several types.'),
    ),
  ],
});

const learningRow = ({ name, art, times, again = '', fromRank = 1 }: Spell): Row => ({
  art,
  cells: [name, String(fromRank), times === null ? 'Any number' : String(times), again],
});

const asAttack = (id: keyof typeof SPELL_ATTACKS): string =>
  `It is cast in ${PHASE_OF_CLASS[SPELL_ATTACKS[id].class]}, and a miss spends the cast too.`;

const BOOSTS = SCORE_IDS.map((score) => SPELLS[`boost-${score}`].name);

export const spells = (options: Options): Chapter => ({
  title: SPELLS_TITLE,
  art: 'spell-book',
  sections: [
    section(
      'Casting',
      rule(
        'Between rests, a Magic-User has one cast for each Rank, and one more. No spell can be cast in armour, or without the staff.',
      ),
      ruling(
        'Any cast may go to any spell that you know. Heal, Summon, Boost and Illusion work outside a fight too.',
      ),
    ),
    section(
      'Learning spells',
      rule(
        `A Magic-User starts with ${FIRST_SPELLS} spells and learns one at each new Rank. Some grow stronger when learnt again.`,
      ),
      table(
        ['Spell', 'From Rank', 'Times', 'Learnt again'],
        Object.values(SPELLS).map(learningRow),
      ),
    ),
    talent(SPELLS.claw, ruling(asAttack('claw')), option('mindForSpells', options)),
    talent(
      SPELLS.burst,
      ruling(
        `${asAttack('burst')} One cast covers all the targets, which must be different creatures.`,
      ),
      option('mindForSpells', options),
    ),
    talent(
      SPELLS.armor,
      ruling(
        'It is a reaction, once the damage is known and before HP fall: one cast, and no action. You must be conscious, and can cast it once against each blow. Learnt twice, it shields anyone on your side.',
      ),
      ours(
        'You can give a standing answer: ask, always, only if it saves you, or never. The GM may put a timer on the question.',
      ),
    ),
    talent(
      SPELLS.heal,
      rule('In a fight it is a non-combat action.'),
      ruling(
        'It needs no roll to hit, and stops at maximum HP. It can wake the unconscious, but does nothing for the dead.',
      ),
    ),
    talent(
      SPELLS.summon,
      rule(
        `In a fight it is a non-combat action. The animals appear beside you, dazed for that round, and follow simple orders. Each is both Animal and Outsider. At most ${SUMMONING.mostDice}d${SUMMONING.sides} plus Mind come.`,
      ),
      ours('The summoning list is Dodeca’s. You choose one kind of animal from it for each cast.'),
      ruling(
        'Each Rank allows one more learning. The animals defend themselves at once. They vanish early if you dismiss them, or die.',
      ),
    ),
    talent(
      {
        name: 'Boost',
        art: SPELLS['boost-strength'].art,
        text: `${inWords(BOOSTS)} are separate spells. Cast at the start of a round, each raises its score by ${BOOST} until the round ends.`,
      },
      ruling(
        'It takes a cast and no action, and different Boosts combine. It changes your dice, your place in the order, Claw’s damage and Summon’s count, but not load, HP or skill ranks. Outside a fight it lasts for one roll within ten minutes, such as a Claw’s damage, and leaves the order alone.',
      ),
    ),
    talent(
      SPELLS.illusion,
      rule(
        'In a fight it is a non-combat action. The image may be flat or solid to the eye, can move, and can seem real to the touch. It only appears to act on things, and anyone can pass through it. Whoever sees you cast it is never fooled.',
      ),
      ruling(
        'It is a token that you move. Each other observer has one contest, when the GM calls for it; a tie that stands leaves them unsure. It ends when you dismiss it, lose sight of it or fall, and after eight hours at the latest.',
      ),
    ),
  ],
});

export const staffs = (): Chapter => ({
  title: 'Staffs',
  art: 'wizard-staff',
  sections: [
    section(
      'A staff’s ability',
      rule('It is no spell, and cannot be used without the staff.'),
      ruling('It works in armour.'),
    ),
    talent(STAFFS.necromancer),
    talent(STAFFS.druid),
    section(
      'Controlling a monster',
      rule(
        'With the Necromancer’s or the Druid’s staff, it is an opposed roll: you add your Rank, and the monster adds its Challenge Rank. You hold one monster at a time.',
      ),
      ours('Both sides roll Spirit.'),
      ruling(
        'It is a non-combat action, and spends no cast. On the wrong kind of monster it just fails. Control ends early if you take another monster, release this one, lose the staff or die.',
      ),
    ),
    talent(
      STAFFS.warlock,
      ruling(
        `Decide after the hit, once for each attack. The second die comes at Rank ${WARLOCK.ranksPerDie}, and the third at Rank ${2 * WARLOCK.ranksPerDie}.`,
      ),
    ),
  ],
});
