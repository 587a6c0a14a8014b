// What a hero can do with a pack in place of an attack.
import { remembered } from '@dodeca/adventuring/public';
import type { Creature } from '@dodeca/engine';
import type { ActionOption } from '@dodeca/protocol';
import { NON_COMBAT } from '../combat/phases.ts';
import type { Sheet } from '../creatures/sheet.ts';
import type { Offer } from '../feature.ts';
import { spanText } from '../time/clock.ts';
import { CHORES } from './chores.ts';
import { doChore, giveItem } from './handling.ts';
import { Hands } from './hands.ts';
import { countOf, type Items } from './items.ts';
import { barToLighting, fuelOf } from './lights.ts';
import { itemOf, type Lot } from './lot.ts';
import { lotsOf, type Pack } from './pack.ts';
import { handful, labelOf, nameOf, type Stack, stacksOf } from './stacks.ts';
import { turnId } from './turn-ids.ts';
import { remedyText, useOf } from './uses.ts';
import { useItem } from './using.ts';

/** All that one verb can be done to is one family. */
export const quickOption = (verb: string, lot: Lot, label: string): Omit<ActionOption, 'id'> => ({
  name: `${verb} ${label}`,
  art: itemOf(lot.item).art,
  phase: NON_COMBAT,
  summary: '',
  cost: null,
  takes: 'nothing',
  variant: { family: `gear: ${verb}`, name: verb, label },
  barred: null,
});

function using({ id, lot }: Stack): Offer[] {
  const use = useOf(lot);
  if (!use || use.kind === 'tool') return [];
  const option: ActionOption = {
    ...quickOption('Use', lot, nameOf(lot)),
    id: turnId('use', id),
    summary: remedyText(use),
    cost: lot.count === 1 ? 'Uses your last' : `Uses 1 of your ${lot.count}`,
    takes: 'target',
    friendly: true,
  };
  const act: Offer['act'] = (play, { actor, targets }) =>
    useItem(new Hands(play, actor.id, 'turn'), id, targets[0]?.id);
  return [{ option, act }];
}

function lighting({ id, lot }: Stack, pack: Pack): Offer[] {
  if (!CHORES.light.fits(lot, pack)) return [];
  const option: ActionOption = {
    ...quickOption('Light', lot, nameOf(lot)),
    id: turnId('light', id),
    summary: `Light for ${spanText(fuelOf(lot))}`,
    // The other packs are looked into only when the turn comes.
    cost: barToLighting(lot, [pack]) && 'Needs a friend with the means to light it',
  };
  const act: Offer['act'] = (play, { actor }) =>
    doChore(new Hands(play, actor.id, 'turn'), id, 'light');
  return [{ option, act }];
}

function giving({ id, lot }: Stack): Offer[] {
  const count = handful(lot);
  const option: ActionOption = {
    ...quickOption('Give', lot, labelOf(lot, count)),
    id: turnId('give', id),
    art: 'present',
    summary: 'To a hero who has room',
    takes: 'target',
    friendly: true,
  };
  const act: Offer['act'] = (play, { actor, targets }) =>
    giveItem(new Hands(play, actor.id, 'turn'), id, count, (targets[0] ?? actor).id);
  return [{ option, act }];
}

/** Wounds and the clock change none of these, and a rehearsal asks for them all the time. */
const offersFor = remembered((items: Items, particulars: Lot[]) => {
  const pack = { items, particulars, armor: null, gold: 0 };
  const stacks = stacksOf(lotsOf(pack));
  return [using, lighting, giving].flatMap((offers) =>
    stacks.flatMap((stack) =>
      offers(stack, pack).map((offer) => ({ offer, item: stack.lot.item })),
    ),
  );
});

/** The suit that is worn cannot be got off in a round. */
export function quickThings({ sheet }: Creature<Sheet>): Offer[] {
  if (sheet.kind !== 'hero') return [];
  const { items, particulars, armor } = sheet;
  return offersFor(items, particulars)
    .filter(({ item }) => armor === null || item !== armor || countOf(items, armor) > 1)
    .map(({ offer }) => offer);
}
