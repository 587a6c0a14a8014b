// The pages that are on no map.
import type { Adventure } from '../adventure.ts';
import { idOf } from '../scene-of.ts';
import { page } from '../shorthand.ts';

const rows = (...lines: string[]): string => lines.map((line) => `| ${line} |`).join('\n');

const table = (die: string, heading: string, ...results: [string, string][]): string =>
  rows(`${die} | ${heading}`, '--- | ---', ...results.map((result) => result.join(' | ')));

const person = (name: string, ...paragraphs: string[]): Adventure['pages'][number] => ({
  ...page('People', name, ...paragraphs),
  about: { kind: 'creature', id: idOf(name) },
});

export const PAGES: Adventure['pages'] = [
  page(
    '',
    'Running the campaign',
    'King Osric died 312 years ago. [[Chancellor Grist]], whose post would have ended with the reign, chiselled the date off the tomb and has kept him busy ever since. Now the money has run out, and the dead have come up to collect.',
    rows(
      'Evening | Where | Ends with',
      '--- | --- | ---',
      'First | [Tallow End](scene:tallow-end) and [the Bell Road](scene:the-bell-road) | The door in the hill',
      'Second | [The Crypt](scene:the-crypt) | The King at rest, and a bell with no tongue',
      'Third | [The Exchequer](scene:the-exchequer) | The Chancellor, and the bell ringing',
    ),
    'Three things point at the Chancellor, so that one can be missed: [[The parish book]], [[The troll’s orders]] and the carvings in the Hall of Names.',
    'Give half a Rank at the end of each evening. For one evening alone, play the crypt and leave the tongue in the bell.',
  ),
  person(
    'Old Marl',
    'Keeps [the shop](shop:marls-stores), and remembers what everybody owes. She recommends the [Nettle Tonic](item:own-nettle-tonic).',
    '%%She knows that the King was buried with his whole household. Her errand boy Pim went to sell them candles a month ago, and she is more worried than she lets on.%%',
  ),
  person(
    'Hob',
    'The smith, who cast the bell and keeps [the forge](shop:hobs-forge). He says little, and hits things while he thinks.',
    '%%He has one [Chandler’s Mace](item:own-chandlers-mace), and lends it to anyone who swears to bring the bell back unchipped. For that, set its price to 0.%%',
  ),
  person(
    'Sister Wick',
    'Rings the bell, when there is one, and keeps the parish book.',
    '%%She has noticed that nobody ever signed for the King’s death, and thinks it only untidy. See [[The parish book]].%%',
  ),
  person(
    'Mrs Tibb',
    'Has made the Exchequer’s tea since before she died, and has never been thanked. Whoever thanks her is told:',
    '- The Chancellor is mostly paper by now, and will not have a candle on his desk.\n- When he clears his throat, do not stand together.\n- A cup of her tea lifts the curse of the chain, since nobody holds office on their break.',
  ),
  {
    ...page(
      'People',
      'Chancellor Grist',
      'Osric’s [Chancellor](monster:chancellor-grist), and the cause of it all. He is not cruel. He only cannot think what he would do next.',
      '## In the fight',
      'He opens with **Final Demand** at as many as he can catch, and calls for a clerk once he is hurt. **Compound Interest** heals him every round, so a slow fight is his. Fire does double.',
      'If the party falls, it wakes in the Tea Room with a bill.',
    ),
    about: { kind: 'monster', id: 'chancellor-grist' },
  },
  page(
    'Tables',
    'On the road',
    table(
      'd8',
      'On the Bell Road',
      ['1', 'Rain, of the kind that knows where your collar is'],
      ['2', 'A pedlar, who has heard this: [[Rumours]]'],
      ['3', '1d3 wolves, thin and hopeful'],
      ['4', '1d4+1 goblins with a handcart, and 2d6 gp'],
      ['5', '1d3+1 skeletons, measuring a sheep for tax'],
      ['6', 'A highway robber, who says that times are hard with the dead undercutting him'],
      ['7–8', 'Something that the skeletons dropped: [[Dropped by the dead]]'],
    ),
  ),
  page(
    'Tables',
    'Dropped by the dead',
    table(
      'd4',
      'In the ditch',
      ['1', 'A finger, still pointing the way'],
      ['2', 'A purse with 3d6 gp'],
      ['3', 'A Nettle Tonic, confiscated'],
      ['4', 'A Flask of Lamp Oil'],
    ),
  ),
  page(
    'Tables',
    'Rumours',
    table(
      'd6',
      'They say',
      ['1', 'The Queen was buried where the King would not think to look.'],
      ['2', 'There is a spring under the hill that the dead will not go near.'],
      ['3', 'The bridge has a new keeper, and he hates the work.'],
      ['4', 'There is a cellar under the crypt, and that is where the sums are done.'],
      ['5', 'Skeletons cannot cross running water. %%False. They use the bridge.%%'],
      ['6', 'Never put on anything that you find in an office.'],
    ),
  ),
  page(
    'Tables',
    'Things on file',
    table(
      'd4',
      'Filed under',
      ['1', 'A refund of 4d6 gp, never posted'],
      ['2', 'A Flask of Lamp Oil, marked “Not near the Chancellor”'],
      ['3', 'A form for reporting a king’s death, filled in but for the signature'],
      ['4', '1d3 rats, under R'],
    ),
  ),
  page(
    'Handouts',
    'The King’s demand',
    '**To Our loyal village of Tallow End.**',
    'It has come to Our notice that no tax has been paid for **three hundred and twelve years**. We are patient, but We are not made of patience.',
    'We have taken your bell on account. We shall send for the rest at the next new moon: the roofs first, then the sheep, then whoever is left.',
    '*Osric the Ninth, still King*',
  ),
  page(
    'Handouts',
    'The parish book',
    '*Tuesday.* The King died, at his desk.',
    '*Friday.* Buried him, with the household. The Chancellor took the certificate away to be signed.',
    '*The next spring.* Asked the Chancellor about the certificate.',
  ),
  page(
    'Handouts',
    'The troll’s orders',
    'You are appointed to the bridge, with effect from some time ago. Send all takings to the **lower** office.',
    'On no account trouble His Majesty, or mention the date to him.',
    '*Grist, Chancellor*',
  ),
  page(
    'Handouts',
    'The Queen’s letter',
    'Osric,',
    'You died on Tuesday. I have told you twice, and you said that you were busy.',
    'I am going to lie down now. When you have finished, take off that crown and come and do the same. I have kept your side free.',
    '*Maud*',
  ),
  page(
    'Handouts',
    'A last complaint',
    'Sir, I have now waited eleven years. The gentleman ahead of me went through the proper channel, and I could hear it from here. I advise those who follow to **look up**.',
  ),
];
