import type { Note } from '@dodeca/maps';
import { note } from '../shorthand.ts';

export const CRYPT_NOTES: Note[] = [
  note(
    [3.5, 13.5],
    '# 1. The Toll Hall',
    '> The stairs end in a pillared hall that smells of wet stone and old paper. Two skeletons stand at the far door, and one holds out its hand for the toll. Around their feet, the floor begins to squeak.',
    '**A fight, and an easy one.** The toll is 312 years of gold, so press **Start a fight**. Send all six at the nearest hero.',
    'Afterwards the players drag their tokens to walk, and tap the east door to open it.',
  ),
  note(
    [16.5, 13.5],
    '# 2. The Hall of Names',
    '> Eight kings are carved round this room, each with two dates. The ninth, Osric, has only one: somebody has chiselled off the day that he died. Warm light leaks from the north. Water drips to the south. Fresh drag marks, as wide as a bell, lead east.',
    'Whoever studies the carvings rolls [Knowledge 6](roll). On a success: Queen Maud’s name is here too, but no plan of the crypt shows her tomb. She was walled up *north of the guards*.',
  ),
  note(
    [16.5, 6.5],
    '# 3. The Candle Room',
    '> Hundreds of candles burn in here. A boy in a robe far too big for him is trimming them. “Are you the relief?” he asks. “Only I’ve been Lord Chamberlain for a month, and I’d like to go home.”',
    '**Someone to talk to.** Pim is frightened, polite and very hungry. Pick him beside the chat box to speak as him.',
    'He says freely that the King does not know that he is dead, and that the chapel is safe. Kindness, food or [Negotiate 6](roll) gets the rest:',
    '- The gallery shoots darts. Keep off the middle.\n- He dropped the key to the throne room in the cistern.\n- Something that is not a skeleton sleeps among the guards.',
    'Once he is told that the way out is clear, he runs: [Pim](leave)',
  ),
  note(
    [17.5, 22.5],
    '# 4. The Cistern',
    '> A round pool fills most of this room, black and perfectly still. Far down, something glints among a scatter of coins.',
    'It is the key to room 9. Click one hero’s token, then have them dive with [Athletics 6](roll) or fish with [Sleight of Hand 8](roll). A rope or a pole needs no roll.',
    'A diver who fails comes up blue, and may try again: [2](damage)',
    'On a success: [The cistern](loot)',
  ),
  note(
    [22.5, 14.5],
    '# 5. The Gallery of Clerks',
    '> Stone clerks line this passage, each with its mouth open as if to raise an objection. A heap of bones lies half way along. It is wearing a tax collector’s hat.',
    '**A trap.** The middle flagstones make the statues spit darts. Ask everyone for [Notice 8](roll). One success, or Pim’s warning, gets the party past.',
    'Otherwise, all roll [Acrobatics 6](roll), and each who fails is hit: [3](damage)',
    '*A check has to beat its number. Equalling it fails.*',
  ),
  note(
    [31.5, 14.5],
    '# 6. The Guardroom',
    '> Coffins stand in rows like bunks. Three of the royal guard are up, playing dice for each other’s teeth. They put the teeth back in and reach for their weapons.',
    '**A fight.** When the second round begins, a ghoul climbs out of a coffin behind the heroes: [Ghoul](reveal)',
    'Afterwards: [The guards’ pay](loot)',
    '**A secret door** is in the north wall. Whoever searches rolls [Notice 6](roll); those who read the Hall of Names need no roll. Once it is found: [the secret door](door)',
  ),
  note(
    [33.5, 6.5],
    '# 7. The Queen’s Tomb',
    '> No dust has settled here. Two coffins lie side by side. One is shut, with a letter on its lid. The other is open and empty, and someone has plumped the pillow.',
    '[The Queen’s letter](handout) [The Queen’s casket](loot)',
    'The letter can end the last fight early. Finding this room is a stunt worth half a Rank: [Ranks](tool)',
  ),
  note(
    [33.5, 22.5],
    '# 8. The Chapel',
    '> A spring runs into a little basin, and the air is almost sweet. Behind the iron door in the east wall, a dry voice is counting. It gets to nine thousand, loses its place and starts again.',
    '**Safe.** The dead never come in. The party will want its hit points and casts back: [Time and rest](tool)',
    'The east door is locked. The Iron Key from room 4 opens it, as does [Sleight of Hand 8](roll) or [Athletics 10](roll): [the iron door](door)',
  ),
  note(
    [41.5, 23.5],
    '# 9. The Hall of the Bone King',
    '> The village bell lies upside down before a throne, full of coins. The King looks up from his ledger. There is nothing left of him but bones, a crown and a grievance. “At last,” he says. “Have you brought it in cash?”',
    '**The last fight, and a hard one.** The King goes for whoever hurt him last. His guards spread out.',
    'A hero may spend a turn reading him the Queen’s letter, with [Negotiate 8](roll). On a success he says “Tuesday?”, takes off his crown and goes to bed: [King Osric](leave). The guards fight on.',
    'If the party falls, it wakes in the chapel without its gold, and with a receipt.',
    'When it is over: [The royal treasury](loot), then home to [Tallow End](scene) and its second note.',
  ),
];
