import { admit, admitFromFile, ifKnown, partyInSight, priced } from '@dodeca/adventuring';
import {
  changeOf,
  houseListsOf,
  lackOf,
  loadHeroSchema,
  readHeroFile,
  seenSheet,
} from '@dodeca/adventuring/public';
import type { Dice } from '@dodeca/dice';
import { anySeat, copyOf, evenIfGmAway, refuse } from '@dodeca/engine';
import { counted, type CreatureId, type SeatId, strong } from '@dodeca/protocol';
import { z } from 'zod';
import { ABILITY_IDS } from '../creatures/abilities.ts';
import { classesOf } from '../creatures/classes.ts';
import { newHero } from '../creatures/sheet.ts';
import { heroTitle } from '../creatures/traits.ts';
import { ARMOR } from '../gear/armor.ts';
import { LISTS } from '../gear/items.ts';
import { describePower } from '../gear/kit.ts';
import { enchanted } from '../gear/powers.ts';
import { type LevelGain, rollLevel, withLevel } from '../levels/gain-level.ts';
import { tellLevel } from '../levels/level-card.ts';
import type { Feature, XDicePlay } from '../play.ts';
import { rollPool } from '../rolls/pool-roll.ts';
import { matchedTo } from '../spells/travel.ts';
import { setTable } from '../tables/feature.ts';
import { tablesOf } from '../tables/tables.ts';
import { type Build, type BuildContext, heroOf, type StartingRoll } from './build.ts';
import { excessesOf } from './excesses.ts';
import { buildSchema, HERO_FORMAT } from './schemas.ts';
import { stepsOf } from './steps.ts';
import { surprise } from './surprise.ts';

const schemas = [
  z.strictObject({ type: z.literal('roll-abilities') }),
  z.strictObject({ type: z.literal('build-hero'), build: buildSchema }),
  z.strictObject({ type: z.literal('surprise-hero') }),
  loadHeroSchema,
] as const;

type CharacterCommand = z.infer<(typeof schemas)[number]>;

type CharacterEvent =
  | { type: 'abilities-rolled'; seat: SeatId; name: string; thrown: StartingRoll }
  | { type: 'throw-used'; seat: SeatId }
  /** The first Hit Points and Magic Points. */
  | { type: 'hero-begun'; creature: CreatureId; gain: LevelGain; points: boolean }
  | {
      type: 'hero-loaded';
      creature: CreatureId;
      title: string;
      scores: number[];
      gold: number;
      magic: string[];
      /** The spells that this table has otherwise, and how many it lacks that the file only names. */
      changed?: string[];
      unknown?: number;
    };

const GOLD_PER_PIP = 10;

function throwDice(dice: Dice, tries: number): StartingRoll {
  const threeDice = (): number => rollPool(3, [], dice).total;
  return { scores: ABILITY_IDS.map(threeDice), gold: threeDice() * GOLD_PER_PIP, tries };
}

const senderOf = ({ sender }: XDicePlay): NonNullable<XDicePlay['sender']> =>
  sender ?? refuse('It takes a seat to make a hero.');

/** However many classes it starts with, it rolls for its first level once. */
function begin(play: XDicePlay, build: Build, context: BuildContext): void {
  const novice = heroOf(build, context);
  const [id] = classesOf(novice.levels);
  if (!id) refuse('A hero needs a class.');
  const untried = { ...novice, levels: { ...novice.levels, [id]: 0 } };
  const gain = { ...rollLevel(untried, id, context, play.dice), toLearn: [] };
  const creature = admit(play, build, withLevel(untried, gain));
  play.record<CharacterEvent>({
    type: 'hero-begun',
    creature,
    gain,
    points: context.options.magicPoints,
  });
}

export const characters: Feature<CharacterCommand, CharacterEvent> = {
  schemas,
  commands: {
    'roll-abilities': evenIfGmAway(
      anySeat((play) => {
        const { id: seat, name } = senderOf(play);
        const thrown = throwDice(play.dice, (play.game.world.throws[seat]?.tries ?? 0) + 1);
        play.record<CharacterEvent>({ type: 'abilities-rolled', seat, name, thrown });
      }),
    ),
    'build-hero': evenIfGmAway(
      anySeat((play, command) => {
        const { world } = play.game;
        const build = priced(LISTS, command.build, world.trade, ARMOR);
        const seat = senderOf(play).id;
        const context = {
          ...world,
          thrown: world.throws[seat] ?? refuse('Roll for your abilities and gold first.'),
        };
        const faults = stepsOf(build, context).flatMap((step) => step.faults);
        if (faults.length > 0) play.bar(faults.join(' '));
        begin(play, build, context);
        play.record<CharacterEvent>({ type: 'throw-used', seat });
      }),
    ),
    'surprise-hero': evenIfGmAway(
      anySeat((play) => {
        const party = partyInSight(play.game);
        const context = { ...play.game.world, thrown: throwDice(play.dice, 1) };
        const classes = party.flatMap(({ sheet }) =>
          sheet.kind === 'hero' ? classesOf(sheet.levels) : [],
        );
        begin(
          play,
          surprise(
            play.dice,
            context,
            { names: party.map(({ name }) => name), classes },
            houseListsOf(context.trade),
          ),
          context,
        );
      }),
    ),
    'load-hero': evenIfGmAway(
      anySeat((play, { file }) => {
        const reading = readHeroFile(HERO_FORMAT, file);
        const { spells, lacking, changed, unknown } = matchedTo(
          play.game.world,
          reading.ok ? reading.hero : { spells: [] },
        );
        const { creature, hero } = admitFromFile(
          play,
          reading,
          ({ ownSpells: _, ...saved }) => newHero({ ...saved, spells }),
          (loaded) => [
            ...excessesOf(loaded, play.game.world),
            ...lackOf(lacking.map(({ name }) => name)),
          ],
        );
        const lists = tablesOf(play.game.world).spells;
        if (lacking[0])
          setTable(play, 'spells', { ...lists, wizard: [...lists.wizard, ...lacking] });
        const scores = ABILITY_IDS.map((id) => hero.abilities[id]);
        play.record<CharacterEvent>({
          type: 'hero-loaded',
          creature,
          title: heroTitle(hero),
          scores,
          gold: hero.gold,
          ...(changed[0] && { changed }),
          ...(unknown[0] && { unknown: unknown.length }),
          magic: enchanted(seenSheet(hero)).map(
            ({ power, left }) =>
              describePower(play.game.world.edited, power) +
              (left === null ? '' : `, ${counted(left, 'charge')}`),
          ),
        });
      }),
    ),
  },
  events: {
    'abilities-rolled': {
      evolve: ({ world }, { seat, thrown }) => (world.throws[seat] = copyOf(thrown)),
      // Anyone may roll again, and everyone sees how often.
      tell: ({ name, thrown: { scores, gold, tries } }) => ({
        line: [
          strong(name),
          ` rolls a hero${tries > 1 ? ` (try ${tries})` : ''}: `,
          strong(scores.join(', ')),
          ` and ${gold} gp`,
        ],
      }),
    },
    'throw-used': { evolve: ({ world }, { seat }) => Reflect.deleteProperty(world.throws, seat) },
    'hero-begun': { tell: (event, lens) => tellLevel(event, 'sets out', lens) },
    'hero-loaded': {
      // No check can tell earned levels, gold and magic from typed ones, so the table is told of them.
      tell: ifKnown(({ name }, { title, scores, gold, magic, changed, unknown }) => ({
        line: [
          strong(name),
          ' comes from a file: ',
          strong(title),
          `, scores ${scores.join(', ')}, with `,
          strong(`${gold} gp`),
          ...magic.map((item) => `; ${item}`),
          ...changeOf(changed),
          ...(unknown
            ? [
                `. It keeps ${counted(unknown, 'spell')} that this table lacks, and cannot cast here`,
              ]
            : []),
        ],
      })),
    },
  },
};
