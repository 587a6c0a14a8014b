import { admit, admitFromFile, partyInSight } from '@dodeca/adventuring';
import { readHeroFile } from '@dodeca/adventuring/public';
import { newHero } from '../creatures/new-hero.ts';
import type { Feature } from '../feature.ts';
import type { DungeonPlay } from '../play.ts';
import { heroOf } from './build.ts';
import type { CharacterCommand } from './commands.ts';
import { excessesOf } from './excesses.ts';
import { HERO_FORMAT } from './reading.ts';
import { faultsOf } from './steps.ts';
import { surprise, type Company } from './surprise.ts';
import { anySeat } from '@dodeca/engine';

function companyOf({ game }: DungeonPlay): Company {
  const seen = partyInSight(game);
  return {
    names: seen.map(({ name }) => name),
    roles: seen.flatMap(({ sheet }) => (sheet.kind === 'hero' ? sheet.role : [])),
  };
}

export const characters: Feature<CharacterCommand> = {
  handlers: {
    'build-hero': {
      access: anySeat,
      decide(play, { build }) {
        const faults = faultsOf(build, play.game.world.options);
        if (faults.length > 0) play.bar(faults.join(' '));
        admit(play, build, heroOf(build));
      },
    },
    'surprise-hero': {
      access: anySeat,
      decide(play) {
        const build = surprise(play.dice, play.game.world.options, companyOf(play));
        admit(play, build, heroOf(build));
      },
    },
    'load-hero': {
      access: anySeat,
      decide(play, { file }) {
        const { creature, hero } = admitFromFile(
          play,
          readHeroFile(HERO_FORMAT, file),
          newHero,
          (loaded) => excessesOf(loaded, play.game.world.options),
        );
        play.record({ type: 'hero-loaded', creature, rank: hero.rank, gold: hero.gold });
      },
    },
  },
  procedures: {},
};
