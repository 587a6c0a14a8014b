// The things on a shop's counter, to buy or to sell, each with its deal.
import {
  bought,
  bundleOf,
  buying,
  GEAR_LIMITS,
  handful,
  inHalves,
  kindId,
  labelOf,
  offerFor,
  selling,
  type Kind,
  type Kit,
  type Lot,
  type ShopView,
} from '@dodeca/adventuring/public';
import type { Tabletop } from '../../../../shell/connection/tabletop.svelte.ts';
import { kitOf } from '../../adventure.ts';
import type { Carrier } from '../../gear/holders.ts';
import { atOnce, type Step } from '../../gear/steps.ts';

export const SELL = 'Sell';

export type ShopWithId = ShopView & { id: string };

export interface Ticket {
  id: string;
  tab: string;
  kind: Kind;
  name: string;
  price: string;
  note: string;
  badge: string | null;
  barred: boolean;
  usual: number;
  most: number;
  deal(count: number): { title: string; button: string; step: Step };
}

const refused = (barred: string): Step => ({ barred, take: null });
const SHUT = refused('The shop is shut.');

const loadNote = ({ scales }: Kit, lot: Lot): string =>
  scales ? `Load ${inHalves(scales.loadOfLot(lot))}` : '';

export function wareTickets(top: Tabletop, shop: ShopWithId, hero?: Carrier): Ticket[] {
  const kit = kitOf(top);
  return shop.kinds.flatMap((kind) => {
    const item = kindId(kind);
    const ware = shop.shelf[item];
    if (!ware) return [];

    function stepFor(count: number): Step {
      if (!ware || ware.left === 0) return refused('It is sold out.');
      if (!hero) return refused('It takes a hero to buy things.');
      if (!shop.open) return SHUT;
      const prospect = buying(hero, bought(kit, kind, count), ware, kit);
      const command = { shop: shop.id, creature: hero.id, item, count, gold: prospect.gold };
      return atOnce(top, { type: 'buy', ...command }, { prospect, barred: prospect.barred });
    }

    const one = bought(kit, kind, 1);

    const owned = hero?.sheet.pack.items.some(({ lot }) => kindId(lot.item) === item);
    const barred = hero !== undefined && shop.open && stepFor(1).barred !== null;
    const hindrance =
      (ware.left === 0 && 'Sold out') ||
      (hero && hero.bearer.gold < ware.price && 'Too dear') ||
      (barred && !hero.fighting && hero.footing === 'standing' && 'No room');
    return {
      id: `buy-${item}`,
      tab: kit.describe(kind).group,
      kind,
      name: labelOf(kit, one),
      price: `${ware.price} gp`,
      note: hindrance || loadNote(kit, one),
      badge: ware.left ? `${ware.left} left` : owned ? 'In your pack' : null,
      barred: barred || ware.left === 0,
      usual: 1,
      most: Math.max(1, ware.left ?? Math.floor(GEAR_LIMITS.count / bundleOf(kit, kind))),
      deal: (count) => ({
        title: labelOf(kit, bought(kit, kind, count)),
        button: `Buy for ${ware.price * count} gp`,
        step: stepFor(count),
      }),
    };
  });
}

export const saleTickets = (top: Tabletop, shop: ShopWithId, hero: Carrier): Ticket[] =>
  hero.sheet.pack.items.map((stack) => {
    const { id, lot, label, state } = stack;
    const kit = kitOf(top);
    // A handful of arrows fetches nothing, so they are offered all together.
    const usual =
      offerFor(kit, lot.item, handful(kit, lot), shop) > 0 ? handful(kit, lot) : lot.count;
    const { gold, barred } = selling(kit, hero, stack, usual, shop);
    return {
      id: `sell-${id}`,
      tab: SELL,
      kind: lot.item,
      name: label,
      price: `${gold} gp${usual < lot.count ? ` for ${usual}` : ''}`,
      note: barred ? 'No sale' : loadNote(kit, lot),
      badge: state,
      barred: barred !== null,
      usual,
      most: lot.count,
      deal(count) {
        const prospect = selling(kit, hero, stack, count, shop);
        const command = { shop: shop.id, creature: hero.id, stack: id, count, gold: prospect.gold };
        const outlook = { prospect, barred: prospect.barred };
        return {
          title: labelOf(kit, lot, count),
          button: `Sell for ${prospect.gold} gp`,
          step: shop.open ? atOnce(top, { type: 'sell', ...command }, outlook) : SHUT,
        };
      },
    };
  });
