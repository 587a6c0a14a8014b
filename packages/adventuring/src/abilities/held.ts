// Which abilities a creature has as things stand, and what is always so of it.
import { cached, counted } from '@dodeca/protocol';
import { type Affected, type Lasting, listed } from '../effects/effect.ts';
import { isListed, type OwnItem } from '../gear/lot.ts';
import { type Laden, particularsOf } from '../gear/pack.ts';
import { veiledName } from '../monsters/veil.ts';
import { type Ability, type Limited, type Occasion, sameWord, type WorkingOf } from './ability.ts';

/** What abilities keep on a sheet. All of it is left out until it is needed. */
export interface Gifts {
  /** How often each limited ability or attack has been used, by its key. */
  used?: Record<string, number>;
  /** The id of the GM's own weapon that it last struck with. */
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

/** Each once. A hireling only carries its things. */
export function ownItemsOn(sheet: Laden): OwnItem[] {
  const lots = sheet.kind === 'hero' ? particularsOf(sheet) : [];
  const items = lots.flatMap(({ item }) => (isListed(item) ? [] : item));
  return items.filter((item, index) => items.findIndex(({ id }) => id === item.id) === index);
}

/** A weapon's own turn can be taken without striking with it first. */
const isInUse = (sheet: Gifts, item: OwnItem, { when }: Ability): boolean =>
  !item.weapon || when === 'turn' || sheet.wields === item.id;

const NONE: readonly Held[] = [];

const allHeld = cached((sheet: Gifted): readonly Held[] => [
  ...((sheet.kind === 'monster' && sheet.abilities) || []).map((ability, index) => ({
    key: `ability-${index + 1}`,
    ability: { ...ability, name: shownName(sheet, ability.name, 'Ability') },
  })),
  ...(sheet.kind === 'hero' && sheet.ownPower ? [{ key: 'power', ability: sheet.ownPower }] : []),
  ...ownItemsOn(sheet).flatMap((item) =>
    (item.abilities ?? []).flatMap((ability, index) =>
      isInUse(sheet, item, ability) ? { key: `${item.id}-${index + 1}`, ability, item } : [],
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
export const usesLeft = ({ used }: Gifts, key: string, { uses, recharge }: Limited): number =>
  Math.max(0, (uses ?? (recharge ? 1 : Infinity)) - (used?.[key] ?? 0));

/** For an option. */
export function priceOfUse(
  sheet: Gifts,
  key: string,
  limit: Limited,
): { cost: string | null; barred: string | null } {
  const left = usesLeft(sheet, key, limit);
  if (left === Infinity) return { cost: null, barred: null };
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
