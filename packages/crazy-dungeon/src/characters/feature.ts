import { admit, admitFromFile, ifKnown, partyInSight, priced } from '@dodeca/adventuring';
import {
  changeOf,
  houseListsOf,
  inHalves,
  lackOf,
  loadHeroSchema,
  readHeroFile,
} from '@dodeca/adventuring/public';
import { anySeat, evenIfGmAway, refuse } from '@dodeca/engine';
import { type CreatureId, strong } from '@dodeca/protocol';
import { z } from 'zod';
import { newHero } from '../creatures/new-hero.ts';
import { ARMOR } from '../gear/armor.ts';
import { LISTS } from '../gear/items.ts';
import type { DungeonPlay, Feature } from '../play.ts';
import { setTalent } from '../talents/feature.ts';
import { ownTalentsOf, type Taught } from '../talents/own.ts';
import { heroOf } from './build.ts';
import { excessesOf } from './excesses.ts';
import { matchedTo, namesIn } from './own-talents.ts';
import { buildSchema, HERO_FORMAT } from './schemas.ts';
import { faultsOf } from './steps.ts';
import { type Company, surprise } from './surprise.ts';

const schemas = [
  z.strictObject({ type: z.literal('build-hero'), build: buildSchema }),
  z.strictObject({ type: z.literal('surprise-hero') }),
  loadHeroSchema,
] as const;

type CharacterCommand = z.infer<(typeof schemas)[number]>;

interface CharacterEvent {
  type: 'hero-loaded';
  creature: CreatureId;
  rank: number;
  gold: number;
  /** The spells and Powers that this table has otherwise than the file. */
  changed?: string[];
}

function companyOf({ game }: DungeonPlay): Company {
  const seen = partyInSight(game);
  return {
    names: seen.map(({ name }) => name),
    roles: seen.flatMap(({ sheet }) => (sheet.kind === 'hero' ? sheet.role : [])),
  };
}

export const characters: Feature<CharacterCommand, CharacterEvent> = {
  schemas,
  commands: {
    'build-hero': evenIfGmAway(
      anySeat((play, { build: sent }) => {
        const { world } = play.game;
        const { holder: build, lacking } = matchedTo(
          ownTalentsOf(world),
          priced(LISTS, sent, world.trade, ARMOR),
        );
        const [gone] = namesIn(lacking);
        if (gone) refuse(`This table has no ${gone}. Choose another.`);
        const faults = faultsOf(build, world.options);
        if (faults.length > 0) play.bar(faults.join(' '));
        admit(play, build, heroOf(build));
      }),
    ),
    'surprise-hero': evenIfGmAway(
      anySeat((play) => {
        const build = surprise(
          play.dice,
          play.game.world.options,
          companyOf(play),
          houseListsOf(play.game.world.trade),
        );
        admit(play, build, heroOf(build));
      }),
    ),
    'load-hero': evenIfGmAway(
      anySeat((play, { file }) => {
        const reading = readHeroFile(HERO_FORMAT, file);
        const talents = ownTalentsOf(play.game.world);
        const { lacking, changed } = matchedTo<Taught>(talents, reading.ok ? reading.hero : {});
        const { creature, hero } = admitFromFile(
          play,
          reading,
          (saved) => newHero(matchedTo(talents, saved).holder),
          (loaded) => [...excessesOf(loaded, play.game.world.options), ...lackOf(namesIn(lacking))],
        );
        for (const spell of lacking.spells) setTalent(play, 'spells', spell);
        for (const power of lacking.powers) setTalent(play, 'powers', power);
        play.record<CharacterEvent>({
          type: 'hero-loaded',
          creature,
          rank: hero.rank,
          gold: hero.gold,
          ...(changed[0] && { changed }),
        });
      }),
    ),
  },
  events: {
    'hero-loaded': {
      // No check can tell earned Ranks and gold from typed ones, so the table is told of both.
      tell: ifKnown(({ name }, { rank, gold, changed }) => {
        const brings = [strong(`Rank ${inHalves(rank)}`), ' with ', strong(`${gold} gp`)];
        return { line: [strong(name), ' comes from a file, at ', ...brings, ...changeOf(changed)] };
      }),
    },
  },
};
