import {
  type Chapter,
  ours,
  REST,
  rule,
  ruling,
  section,
  titled,
} from '@dodeca/adventuring/public';
import { inWords } from '@dodeca/protocol';
import { MONSTER_TYPES } from '../creatures/sheet.ts';
import type { Options } from '../settings/options.ts';
import { spanText } from '../time/clock.ts';
import { option } from './basics.ts';

export const time = (options: Options): Chapter => ({
  title: 'Time and rest',
  art: 'campfire',
  sections: [
    section(
      'Rest',
      rule('A Magic-User’s casts come back with rest.'),
      ruling(`A rest takes ${spanText(REST)}, and also brings back a Wrave’s Claws.`),
      ours('The game does not say that rest mends wounds. In Dodeca it can.'),
      option('restRestoresHp', options),
    ),
    section(
      'The clock',
      ours(
        'The table keeps game time. Rounds and rests move it on, and so can the GM. It burns torches down, and ends summons and control.',
      ),
    ),
  ],
});

export const monsters = (): Chapter => ({
  title: 'Monsters',
  art: 'spiked-dragon-head',
  sections: [
    section(
      'What a monster has',
      ours(
        'The game’s chapter on monsters is blank, so all of them are Dodeca’s. A monster has the four scores, HP, armour, a size, a Challenge Rank and attacks, each with its damage and class. It follows the heroes’ rules, and has no Role and no skills.',
      ),
      rule(`The types of monster are ${inWords(MONSTER_TYPES.map(titled))}.`),
      ours(
        'A monster may have several types, or none. Players never see its HP, only whether it is unhurt, hurt, badly hurt or down.',
      ),
    ),
  ],
});
