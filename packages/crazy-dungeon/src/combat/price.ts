// What an attack uses up: whether the hero has it, and how that is said.
import { countOf } from '@dodeca/adventuring/public';
import type { Hero } from '../creatures/sheet.ts';
import { ITEMS } from '../gear/items.ts';
import { barToCasting, castCost } from '../magic/casts.ts';
import { WRAVE_CLAW } from '../rule-numbers.ts';
import type { Price } from './attack.ts';

export const clawsLeft = ({ clawsUsed }: Hero): number => Math.max(0, WRAVE_CLAW.casts - clawsUsed);

export function barToPaying(hero: Hero, price: Price): string | null {
  switch (price.kind) {
    case 'ammunition': {
      const held = countOf(hero.items, price.item);
      if (held >= price.count) return null;
      const { name, bundle } = ITEMS[price.item];
      const plural = bundle?.plural ?? name;
      return price.count === 1 ? `No ${plural} left` : `Needs ${price.count} ${plural}`;
    }
    case 'cast':
      return barToCasting(hero);
    case 'blood':
      if (clawsLeft(hero) === 0) return 'No Claws left until a rest';
      return hero.hp > WRAVE_CLAW.hp ? null : `Needs more than ${WRAVE_CLAW.hp} HP`;
  }
}

/** Null when the hero has too little. */
export function priceText(hero: Hero, price: Price): string | null {
  switch (price.kind) {
    case 'ammunition': {
      const held = countOf(hero.items, price.item);
      if (held < price.count) return null;
      const { name, bundle } = ITEMS[price.item];
      const plural = bundle?.plural ?? 'vials';
      if (held > price.count) return `Uses ${price.count} of your ${held} ${plural}`;
      return `Uses your last ${held === 1 ? name.toLowerCase() : `${held} ${plural}`}`;
    }
    case 'cast':
      return castCost(hero);
    case 'blood': {
      const left = clawsLeft(hero);
      if (left === 0) return null;
      const claw = left === 1 ? 'your last Claw' : `1 of your ${left} Claws`;
      return `Costs ${WRAVE_CLAW.hp} HP and ${claw}`;
    }
  }
}
