// Which abilities a creature has as things stand, and what is always so of it.
import { cached, counted } from '@dodeca/protocol';
import { type Affected, type Lasting, listed } from '../effects/effect.ts';
import { clings } from '../gear/lot.ts';
import { type OwnItem, underItsFace } from '../gear/own-item.ts';
import { isInUse, type Laden, lotsInUse, type Pack } from '../gear/pack.ts';
import { veiledName } from '../monsters/veil.ts';
import { type Ability, type Limited, type Occasion, sameWord, type WorkingOf } from './ability.ts';
import { abilityKey, chargesFor, copiesFor, leftIn, usesIn } from './item-uses.ts';

/** What abilities keep on a sheet. All of it is left out until it is needed. */
export interface Gifts {
  /** How often each limited ability or attack has been used, by its key. An item counts its own. */
  used?: Record<string, number>;
  /** The id of the GM's own weapon that is in hand. */
  wields?: string;
  /** Its true name, while it goes by an alias. */
  veil?: string;
  /** When its falling last set something off, by the game clock. */
  fellAt?: number;
}

/** A hero's abilities come with its items, or with a Power of the GM's own. */
export type Gifted = Gifts &
  Laden &
  Affected &
  ({ kind: 'hero'; ownPower?: Ability } | { kind: 'monster'; abilities?: Ability[] });

export interface Held {
  /** Also the id of its option. */
  key: string;
  ability: Ability;
  item?: OwnItem;
}

/** A name of the creature's, as it may be shown. */
export const shownName = ({ veil }: Gifts, name: string, bare?: string): string =>
  veil === undefined ? name : veiledName(name, veil, bare);

/** Each once, by the name that the table knows. */
export const ownItemsIn = ({ particulars }: Pick<Pack, 'particulars'>): OwnItem[] =>
  lotsInUse(particulars)
    .filter(({ item }, index, all) => all.findIndex((lot) => lot.item.id === item.id) === index)
    .map(({ item, name }) => (name ? { ...underItsFace(item), name } : underItsFace(item)));

/** A hireling only carries its things. */
export const ownItemsOn = (sheet: Laden): OwnItem[] =>
  sheet.kind === 'hero' && sheet.particulars[0] ? ownItemsIn(sheet) : [];

/** A weapon's own turn needs no blow with it first, and its curse is not escaped by drawing another. */
function isAtWork(sheet: Laden, item: OwnItem, { when }: Ability): boolean {
  if (sheet.kind !== 'hero' || isInUse(sheet, item)) return true;
  if (when === 'turn') return item.weapon !== undefined;
  return when === 'always' && (copiesFor(sheet, item.id) ?? []).some(clings);
}

const NONE: readonly Held[] = [];

const allHeld = cached((sheet: Gifted): readonly Held[] => [
  ...((sheet.kind === 'monster' && sheet.abilities) || []).map((ability, index) => ({
    key: `ability-${index + 1}`,
    ability: { ...ability, name: shownName(sheet, ability.name, 'Ability') },
  })),
  ...(sheet.kind === 'hero' && sheet.ownPower ? [{ key: 'power', ability: sheet.ownPower }] : []),
  ...ownItemsOn(sheet).flatMap((item) =>
    (item.abilities ?? []).flatMap((ability, index) =>
      isAtWork(sheet, item, ability) ? { key: abilityKey(item, index), ability, item } : [],
    ),
  ),
]);

export const heldBy = (sheet: Gifted): readonly Held[] =>
  (sheet.kind === 'monster' ? sheet.abilities : (sheet.ownPower ?? sheet.particulars[0]))
    ? allHeld(sheet)
    : NONE;

export const heldFor = (sheet: Gifted, when: Occasion): Held[] =>
  heldBy(sheet).filter(({ ability }) => ability.when === when);

/** Infinity for what has no limit. */
export function usesLeft(sheet: Gifts & Laden, key: string, limit: Limited): number {
  const copies = copiesFor(sheet, key);
  if (copies) return copies.reduce((sum, lot) => sum + lot.count * leftIn(lot, key, limit), 0);
  return Math.max(0, usesIn(limit) - (sheet.used?.[key] ?? 0));
}

/** For an option. */
export function priceOfUse(
  sheet: Gifts & Laden,
  key: string,
  limit: Limited,
): { cost: string | null; barred: string | null } {
  const left = usesLeft(sheet, key, limit);
  if (left === Infinity) return { cost: null, barred: null };
  if (copiesFor(sheet, key)?.every((lot) => chargesFor(lot, key) <= leftIn(lot, key, limit)))
    return {
      cost: `${counted(left, 'charge')} left`,
      barred: left > 0 ? null : 'No charge is left',
    };
  const spent = limit.recharge ? 'It has yet to recharge' : 'No use is left until a rest';
  return { cost: `${counted(left, 'use')} left`, barred: left > 0 ? null : spent };
}

type Named<Kind extends 'modifier' | 'resist'> = WorkingOf<Kind> & { name: string };

const always = <Kind extends 'modifier' | 'resist'>(sheet: Gifted, kind: Kind): Named<Kind>[] =>
  heldFor(sheet, 'always').flatMap(({ ability: { name, does } }) =>
    does.flatMap((each) => (each.kind === kind ? { ...(each as WorkingOf<Kind>), name } : [])),
  );

/** Those that no effect on the sheet stands for. */
export const standingModifiers = (sheet: Gifted): Named<'modifier'>[] => always(sheet, 'modifier');

export interface Resistance {
  name: string;
  times: number;
}

/** One that lasts a while, on a sheet. */
export type Resisting = Lasting & Resistance & { kind: 'resist'; of: string };

const isResisting = (effect: Lasting): effect is Resisting => 'times' in effect;

/** All that a creature has against damage of this word, as one. */
export function resistanceTo(sheet: Gifted, of: string | undefined): Resistance | undefined {
  if (of === undefined) return undefined;
  const lasting = listed(sheet.effects).flatMap(([, each]) => (isResisting(each) ? each : []));
  const all = [...always(sheet, 'resist'), ...lasting].filter((each) => sameWord(each.of, of));
  if (all.length === 0) return undefined;
  const times = all.reduce((product, each) => product * each.times, 1);
  return { name: all.map(({ name }) => name).join(', '), times };
}

export const resisted = (amount: number, resistance?: Resistance): number =>
  Math.floor(amount * (resistance?.times ?? 1));

/** Such as "Thick hide ×½". */
export const resistanceText = ({ name, times }: Resistance): string =>
  `${name} ×${{ 0.25: '¼', 0.5: '½' }[times] ?? times}`;

/** The sheet with this attack's weapon in hand. `item` is the id of one of the GM's own. */
export const wielding = <Sheet extends Gifts>(sheet: Sheet, { item }: { item?: string }): Sheet =>
  sheet.wields === item ? sheet : { ...sheet, wields: item };
