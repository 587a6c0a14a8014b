// What a hero or a hireling can do with a pack in place of an attack.
import type { Creature } from '@dodeca/engine';
import { type ActionOption, cached } from '@dodeca/protocol';
import type { Offer } from '../assembly/feature.ts';
import { spanInWords } from '../time/clock.ts';
import { CHORES, turnId } from './chores.ts';
import { doChore, giveItem } from './handling.ts';
import { Hands } from './hands.ts';
import type { Items } from './items.ts';
import type { Kit } from './kit.ts';
import { handful, inListOrder, labelOf, nameOf } from './labels.ts';
import { fuelOf, itemOf, kindId, type Lot } from './lot.ts';
import { lotsOf, type Pack, packOf } from './pack.ts';
import { type WithGear, withKit } from './play.ts';
import { piecesIn, type Stack, stacksOf } from './stacks.ts';
import { remedyText, useOf } from './uses.ts';
import { useItem } from './using.ts';

/** All that one verb can be done to is one family. */
export const quickOption = (
  kit: Kit,
  verb: string,
  lot: Lot,
  label: string,
): Omit<ActionOption, 'id'> => ({
  name: `${verb} ${label}`,
  art: itemOf(kit, lot.item).art,
  phase: kit.phase,
  summary: '',
  cost: null,
  takes: 'nothing',
  variant: { family: `gear: ${verb}`, name: verb, label },
  barred: null,
});

function using(kit: Kit, { id, lot }: Stack): Offer<WithGear>[] {
  const use = useOf(kit, lot);
  if (!use || use.kind === 'tool') return [];
  const option: ActionOption = {
    ...quickOption(kit, 'Use', lot, nameOf(kit, lot)),
    id: turnId('use', id),
    summary: remedyText(use),
    cost: lot.count === 1 ? 'Uses your last' : `Uses 1 of your ${lot.count}`,
    takes: 'target',
    friendly: true,
  };
  const act: Offer<WithGear>['act'] = (play, { actor, targets }) =>
    useItem(new Hands(withKit(play, kit), actor.id, 'turn'), id, targets[0]?.id);
  return [{ option, act }];
}

function lighting(kit: Kit, { id, lot }: Stack, pack: Pack): Offer<WithGear>[] {
  if (!CHORES.light.fits(lot, pack, kit)) return [];
  const option: ActionOption = {
    ...quickOption(kit, 'Light', lot, nameOf(kit, lot)),
    id: turnId('light', id),
    summary: `Light for ${spanInWords(fuelOf(kit, lot), kit.round)}`,
    // The other packs are looked into only when the turn comes.
    cost: kit.barToLighting(lot, [pack]) && 'Needs a friend with the means to light it',
  };
  const act: Offer<WithGear>['act'] = (play, { actor }) =>
    doChore(new Hands(withKit(play, kit), actor.id, 'turn'), id, 'light');
  return [{ option, act }];
}

function giving(kit: Kit, { id, lot }: Stack): Offer<WithGear>[] {
  const count = handful(kit, lot);
  const option: ActionOption = {
    ...quickOption(kit, 'Give', lot, labelOf(kit, lot, count)),
    id: turnId('give', id),
    art: 'present',
    summary: 'To a hero who has room',
    takes: 'target',
    friendly: true,
  };
  const act: Offer<WithGear>['act'] = (play, { actor, targets }) =>
    giveItem(new Hands(withKit(play, kit), actor.id, 'turn'), id, count, (targets[0] ?? actor).id);
  return [{ option, act }];
}

/** Wounds and the clock change none of these, and a rehearsal asks for them all the time. */
const offersFor = cached((items: Items, particulars: Lot[], kit: Kit) => {
  const pack = { items, particulars, armor: null, gold: 0 };
  const stacks = inListOrder(kit, stacksOf(lotsOf(pack)));
  return [using, lighting, giving].flatMap((offers) =>
    stacks.flatMap((stack) =>
      offers(kit, stack, pack).map((offer) => ({ offer, item: kindId(stack.lot.item) })),
    ),
  );
});

/** The suit that is worn cannot be got off in a round. */
export function quickThings(kit: Kit, { sheet }: Creature<WithGear['sheet']>): Offer<WithGear>[] {
  const pack = packOf(sheet);
  if (!pack) return [];
  const { items, particulars, armor } = pack;
  const suits = (id: string): number =>
    items[id] ?? piecesIn(particulars.filter(({ item }) => kindId(item) === id));
  return offersFor(items, particulars, kit)
    .filter(({ item }) => item !== armor || suits(item) > 1)
    .map(({ offer }) => offer);
}
