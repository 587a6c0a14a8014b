import type { HeroFormat } from '@dodeca/adventuring/public';
import { RACE_LOOKS } from './looks.ts';
import { HERO_FILE, type SavedHero } from './saving.ts';
import { savedHeroSchema } from './schemas.ts';

export const HERO_FORMAT: HeroFormat<SavedHero> = {
  ...HERO_FILE,
  game: 'a Crazy Dungeon',
  schema: savedHeroSchema,
  artFor: ({ race }) => RACE_LOOKS[race].art,
};
