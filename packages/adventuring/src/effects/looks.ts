import type { EffectView } from '@dodeca/protocol';
import { signed } from '../figures.ts';
import { lightCarried, type Lists } from '../gear/lot.ts';
import { type Laden, packOf, particularsOf } from '../gear/pack.ts';
import { type Light, lightsAmong } from '../gear/stack-view.ts';
import { spanInWords } from '../time/clock.ts';
import { type Affected, type Lasting, listed } from './effect.ts';

/** Something on a creature that the clock will end. */
export interface Timer {
  id: string;
  name: string;
  art: string;
  until: number;
  /** What happens then, where it does not run out: "is ready". */
  outcome?: string;
}

/** How one game shows what is on its creatures. */
export interface EffectLooks<Effect> extends Lists {
  round: number;
  lookOf(effect: Effect): Pick<EffectView, 'name' | 'art'>;
}

type Wearer<Effect extends Lasting> = Affected<Effect> & Laden;

function lightsOn(lists: Lists, sheet: Wearer<Lasting>): Light[] {
  const pack = packOf(sheet);
  return pack ? lightsAmong(lists, particularsOf(pack)) : [];
}

/** Whether the clock counts down anything on it. */
export const isTimed = (sheet: Wearer<Lasting>): boolean =>
  Object.values(sheet.effects).some(({ until }) => until !== null) || lightCarried(sheet) > 0;

export const timersOn = <Effect extends Lasting>(
  looks: EffectLooks<Effect>,
  sheet: Wearer<Effect>,
): Timer[] => [
  ...listed(sheet.effects).flatMap(([id, effect]) =>
    effect.until === null ? [] : { id, ...looks.lookOf(effect), until: effect.until },
  ),
  ...lightsOn(looks, sheet),
];

/**
 * A monster's modifiers are numbers on its sheet, and as secret. A light is shown like an effect,
 * but it belongs to the torch and goes where that goes.
 */
export function effectViews<Effect extends Lasting & { kind: string }>(
  looks: EffectLooks<Effect>,
  sheet: Wearer<Effect>,
  clock: number,
  readable: boolean,
): EffectView[] {
  const leftOf = (until: number): string => spanInWords(until - clock, looks.round);
  const effects = listed(sheet.effects)
    .filter(([, { kind }]) => readable || kind !== 'modifier')
    .map(([id, effect]) => ({
      id,
      ...looks.lookOf(effect),
      left: effect.once ? '1 roll' : effect.until === null ? null : leftOf(effect.until),
    }));
  return [
    ...effects,
    ...lightsOn(looks, sheet).map(({ until, ...light }) => ({ ...light, left: leftOf(until) })),
  ];
}

/** How the effects that the GM or an ability can write in any game are shown. */
export function lookOfRuling(
  effect:
    | { kind: 'modifier'; name: string; amount: number }
    | { kind: 'condition'; name: string; art?: string }
    | { kind: 'resist'; name: string },
): Pick<EffectView, 'name' | 'art'> {
  const { name } = effect;
  if (effect.kind === 'modifier')
    return { name: `${name} ${signed(effect.amount)}`, art: 'scales' };
  if (effect.kind === 'resist') return { name, art: 'layered-armor' };
  return effect.art ? { name, art: effect.art } : { name, art: 'hazard-sign' };
}
