import { anySeat } from '@dodeca/adventuring';
import { refuse } from '@dodeca/engine';
import type { CreatureId } from '@dodeca/protocol';
import { newHero } from '../creatures/new-hero.ts';
import type { Hero } from '../creatures/sheet.ts';
import { heroKind } from '../creatures/titles.ts';
import type { Feature } from '../feature.ts';
import type { DungeonPlay } from '../play.ts';
import { heroOf } from './build.ts';
import type { CharacterCommand } from './commands.ts';
import { excessesOf } from './excesses.ts';
import type { Looks } from './looks.ts';
import { readHeroFile } from './reading.ts';
import { faultsOf } from './steps.ts';
import { type Company, surprise } from './surprise.ts';

const admit = (play: DungeonPlay, { name, art, color }: Looks, sheet: Hero): CreatureId =>
  play.addHero({ id: 'own-hero', name, art, color, kind: heroKind(sheet), summary: '', sheet });

/** Hidden heroes are left out, or the surprise would tell of them. */
function companyOf({ game }: DungeonPlay): Company {
  const seen = Object.values(game.creatures).filter(
    ({ side, hidden }) => side === 'party' && !hidden,
  );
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
        const reading = readHeroFile(file);
        if (!reading.ok) return refuse(reading.reason);
        const hero = newHero(reading.hero);
        const excesses = excessesOf(hero, play.game.world.options);
        if (excesses.length > 0) {
          const appeal = play.byGm ? '' : ' The GM can load the file and allow it.';
          play.bar(`${reading.looks.name} is beyond the rules. ${excesses.join(' ')}${appeal}`);
        }
        const creature = admit(play, reading.looks, hero);
        play.record({ type: 'hero-loaded', creature, rank: hero.rank, gold: hero.gold });
      },
    },
  },
  procedures: {},
};
