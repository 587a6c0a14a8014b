import { refuse, type Creature, type Game, type Play } from '@dodeca/engine';
import { type CreatureId, isOfParty } from '@dodeca/protocol';
import type { HeroReading } from './hero-file.ts';
import type { Looks } from './looks.ts';

type Admitting<Sheet> = Pick<Play<Sheet>, 'addHero' | 'bar' | 'byGm'>;

export const admit = <Sheet>(
  play: Admitting<Sheet>,
  { name, art, color }: Looks,
  sheet: NoInfer<Sheet>,
): CreatureId => play.addHero({ id: 'own-hero', name, art, color, kind: '', summary: '', sheet });

/** `excesses` says what no play could have given the hero. The GM may allow those. */
export function admitFromFile<Sheet, Saved, Hero extends Sheet>(
  play: Admitting<Sheet>,
  reading: HeroReading<Saved>,
  revive: (saved: Saved) => Hero,
  excesses: (hero: Hero) => string[],
): { creature: CreatureId; hero: Hero } {
  if (!reading.ok) refuse(reading.reason);
  const hero = revive(reading.hero);
  const beyond = excesses(hero);
  if (beyond.length > 0) {
    const appeal = play.byGm ? '' : ' The GM can load the file and allow it.';
    play.bar(`${reading.looks.name} is beyond the rules. ${beyond.join(' ')}${appeal}`);
  }
  return { creature: admit(play, reading.looks, hero), hero };
}

/** Hidden heroes are left out, or a surprise would tell of them. */
export const partyInSight = <Sheet>({ creatures }: Game<Sheet>): Creature<Sheet>[] =>
  Object.values(creatures).filter((each) => isOfParty(each) && !each.hidden && !each.benched);
