import { refuse, type Creature, type Game, type Play } from '@dodeca/engine';
import { type CreatureId, isOfParty } from '@dodeca/protocol';
import { tellArrivals, withSecrets } from '../gear/arrivals.ts';
import type { Pack } from '../gear/pack.ts';
import type { Lists } from '../gear/lot.ts';
import { houseListsOf } from '../trade/house-lists.ts';
import type { Trade } from '../trade/trade.ts';
import type { HeroReading } from './hero-file.ts';
import { isSuit, underLists } from './house-shop.ts';
import type { Looks } from './looks.ts';
import { lossText, type Shopper } from './workshop.ts';

/** A builder and a player's file know items only as players do, so their secrets are put in here. */
export function admit<Sheet>(
  play: Play<Sheet, { trade: Trade }>,
  { name, art, color }: Looks,
  hero: NoInfer<Sheet> & Pack,
): CreatureId {
  const sheet = { ...hero, particulars: withSecrets(hero.particulars, play.game.world.trade) };
  return play.addHero({ id: 'own-hero', name, art, color, kind: '', summary: '', sheet });
}

/** The build as this table prices it. */
export function priced<Build extends Shopper>(
  lists: Lists,
  build: Build,
  trade: Trade,
  suits: object,
): Build {
  const { build: sold, lost } = underLists(lists, build, houseListsOf(trade));
  if (lost[0]) refuse(`Some of that gear has to go back: ${lossText(lost)}.`);
  if (sold.armor && !isSuit(sold, suits, sold.armor)) refuse('Only a suit of armour can be worn.');
  return sold;
}

/** `excesses` says what no play could have given the hero. The GM may allow those. */
export function admitFromFile<Sheet, Saved, Hero extends Sheet & Pack>(
  play: Play<Sheet, { trade: Trade }>,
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
  const creature = admit(play, reading.looks, hero);
  tellArrivals(play, creature, hero.particulars, play.game.world.trade, reading.byPlayer);
  return { creature, hero };
}

/** Hidden heroes are left out, or a surprise would tell of them. */
export const partyInSight = <Sheet>({ creatures }: Game<Sheet>): Creature<Sheet>[] =>
  Object.values(creatures).filter((each) => isOfParty(each) && !each.hidden && !each.benched);
