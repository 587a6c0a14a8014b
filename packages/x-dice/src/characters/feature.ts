import { admit, admitFromFile, partyInSight } from '@dodeca/adventuring';
import { readHeroFile } from '@dodeca/adventuring/public';
import type { Dice } from '@dodeca/dice';
import { anySeat, refuse } from '@dodeca/engine';
import { ABILITY_IDS } from '../creatures/abilities.ts';
import { classesOf } from '../creatures/classes.ts';
import { newHero } from '../creatures/new-hero.ts';
import { heroTitle } from '../creatures/traits.ts';
import type { Feature } from '../feature.ts';
import { describePower } from '../gear/kit.ts';
import { enchanted } from '../gear/powers.ts';
import { rollLevel, withLevel } from '../levels/gain-level.ts';
import type { XDicePlay } from '../play.ts';
import { rollPool } from '../rolls/pool-roll.ts';
import { heroOf, type Bench, type Build, type Throw } from './build.ts';
import type { CharacterCommand } from './commands.ts';
import { excessesOf } from './excesses.ts';
import { HERO_FORMAT } from './schemas.ts';
import { stepsOf } from './steps.ts';
import { surprise } from './surprise.ts';
import { counted } from '@dodeca/protocol';

const GOLD_PER_PIP = 10;

function throwDice(dice: Dice, tries: number): Throw {
  const threeDice = (): number => rollPool(3, [], dice).total;
  return { scores: ABILITY_IDS.map(threeDice), gold: threeDice() * GOLD_PER_PIP, tries };
}

const senderOf = ({ sender }: XDicePlay): NonNullable<XDicePlay['sender']> =>
  sender ?? refuse('It takes a seat to make a hero.');

/** However many classes it starts with, it rolls for its first level once. */
function begin(play: XDicePlay, build: Build, bench: Bench): void {
  const novice = heroOf(build, bench);
  const [id] = classesOf(novice.levels);
  if (!id) refuse('A hero needs a class.');
  const untried = { ...novice, levels: { ...novice.levels, [id]: 0 } };
  const gain = { ...rollLevel(untried, id, bench, play.dice), toLearn: [] };
  const creature = admit(play, build, withLevel(untried, gain));
  play.record({ type: 'hero-begun', creature, gain, points: bench.options.magicPoints });
}

export const characters: Feature<CharacterCommand> = {
  handlers: {
    'roll-abilities': {
      access: anySeat,
      decide(play) {
        const { id: seat, name } = senderOf(play);
        const thrown = throwDice(play.dice, (play.game.world.throws[seat]?.tries ?? 0) + 1);
        play.record({ type: 'abilities-rolled', seat, name, thrown });
      },
    },
    'build-hero': {
      access: anySeat,
      decide(play, { build }) {
        const { world } = play.game;
        const seat = senderOf(play).id;
        const bench = {
          ...world,
          thrown: world.throws[seat] ?? refuse('Roll for your abilities and gold first.'),
        };
        const faults = stepsOf(build, bench).flatMap((step) => step.faults);
        if (faults.length > 0) play.bar(faults.join(' '));
        begin(play, build, bench);
        play.record({ type: 'throw-used', seat });
      },
    },
    'surprise-hero': {
      access: anySeat,
      decide(play) {
        const party = partyInSight(play.game);
        const bench = { ...play.game.world, thrown: throwDice(play.dice, 1) };
        const classes = party.flatMap(({ sheet }) =>
          sheet.kind === 'hero' ? classesOf(sheet.levels) : [],
        );
        begin(
          play,
          surprise(play.dice, bench, { names: party.map(({ name }) => name), classes }),
          bench,
        );
      },
    },
    'load-hero': {
      access: anySeat,
      decide(play, { file }) {
        const { creature, hero } = admitFromFile(
          play,
          readHeroFile(HERO_FORMAT, file),
          newHero,
          (loaded) => excessesOf(loaded, play.game.world),
        );
        const scores = ABILITY_IDS.map((id) => hero.abilities[id]);
        play.record({
          type: 'hero-loaded',
          creature,
          title: heroTitle(hero),
          scores,
          gold: hero.gold,
          magic: enchanted(hero).map(
            ({ power, left }) =>
              describePower(play.game.world.edited, power) +
              (left === null ? '' : `, ${counted(left, 'charge')}`),
          ),
        });
      },
    },
  },
  procedures: {},
};
