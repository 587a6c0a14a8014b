import type { Note } from '@dodeca/maps';
import { note } from '../shorthand.ts';

export const EXCHEQUER_NOTES: Note[] = [
  note(
    [4.5, 11.5],
    '# 10. The Waiting Room',
    '> Benches line a round room. Some of those who sat down on them are still there. A hook holds numbered tickets, and the next is 40,112. Over the east door a slate says NOW SERVING 3.',
    'The third evening begins here. The heroes should be rested, and have a Rank more than they started with.',
    'One of those who wait has left a warning: [A last complaint](handout)',
  ),
  note(
    [10.5, 12.5],
    '# 11. The Proper Channel',
    '> The passage is very straight. Faded pink ribbons hang from its ceiling, and stir although there is no draught.',
    '**A trap,** half way along, which springs by itself. The tape cuts, and whoever cannot tear it off fights the worse for a while.',
    'A hero who looks up first may spot it: [Notice 7](roll) Fire or a blade then clears the way. Click the trigger’s label to disarm it.',
  ),
  note(
    [18.5, 12.5],
    '# 12. The Filing Room',
    '> Three centuries of unpaid bills rise to the ceiling. Three clerks are moving them from the left wall to the right. Something with eight legs is doing the top shelves.',
    '**A fight.** The clerks are as dry as their paper, and fire does double. [Start the fight](fight)',
    'A search of the shelves turns up one of the [[Things on file]].',
  ),
  note(
    [18.5, 4.5],
    '# 13. Lost Property',
    '> Everything here has a label: hats, teeth, an oar. There are two chests. A gold chain hangs out of the one on the left, and the one on the right has no label.',
    'Whoever goes near that one wakes it, and so does a poke from afar: [Hungry Chest](reveal)',
    '**A fight that can be avoided.** [Start the fight](fight)',
    'The other holds the key to room 16, and has a needle in its lock: [Lost property](loot)',
    '> [!gm]\n> The chain is the [Chain of Office](item:own-chain-of-office). Whoever takes it defends at −1 and cannot put it down. After a cup of tea from [[Mrs Tibb]], open it on that hero’s sheet and press **Lift the curse**.',
  ),
  note(
    [21.5, 20.5],
    '# 14. The Tea Room',
    '> An urn is steaming. The woman behind it is not quite there. “You’ll be for the Chancellor,” she says. “Sit down first. Nobody is allowed to be killed on their break.”',
    '**Safe.** [Time and rest](tool)',
    '![[Mrs Tibb]]',
  ),
  note(
    [27.5, 12.5],
    '# 15. The Brass Door',
    '> The plate says CHANCELLOR. Under it, smaller: “Knock, and go away.”',
    'The Brass Key from room 13 opens it, or it can be picked or forced: [Sleight of Hand 9](roll) [Athletics 11](roll)',
    'Then: [the brass door](door)',
  ),
  note(
    [31.5, 12.5],
    '# 16. The Audit',
    '> He is very tall, and he does not look up. On his desk lie a chisel, a chip of stone with a date on it, and the tongue of the village bell, which he is using as a paperweight. “A reign ends when it is recorded as ending,” he says. “I have been rather behind.”',
    '**The last fight, and the hardest.** [Start the fight](fight)',
    'Players see only a Tall Clerk. Once they put a name to him, **Drop the alias** is in his token’s menu.',
    '![[Chancellor Grist#In the fight]]',
    'When it is over: [The Chancellor’s desk](loot) [Tallow End → 4](scene)',
  ),
];
