import type { Glossary } from '../../table/glossary/glossary.svelte.ts';
import { COMMON_TERMS } from '../adventuring/glossary.ts';

export const glossary: Glossary = {
  terms: {
    ...COMMON_TERMS,
    HD: 'Hit Dice: the d6s for fighting. Their number is added to each roll to hit, and they are rolled for Hit Points.',
    SD: 'Skill Dice: the d6s that are rolled and added up for exploring.',
    MD: 'Magic Dice: the d6s that are rolled and added up for spells.',
    AC: 'Armour Class: an attack hits if its roll reaches this.',
    HP: 'Hit Points: how much damage a creature can take. At 0 a monster dies, and a hero saves or dies.',
    MP: 'Magic Points: they pay for spells, and come back with a night’s rest.',
    XP: 'Experience points: they come from looted gold and slain monsters, and bring new levels.',
    TN: 'Target Number: a roll succeeds by reaching it.',
    '1st': 'Done by the side that won this round’s initiative.',
    '2nd': 'Done by the side that lost this round’s initiative.',
  },
  severalDice: () => 'They are added up.',
};
