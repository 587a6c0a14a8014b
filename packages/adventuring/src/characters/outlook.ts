import { isBranch } from '@dodeca/protocol';
import { type Change, changesBetween } from '../figures.ts';
import type { Built, Drawback, Trimmed, Workshop } from './workshop.ts';

// What a choice would lead to, worked out before it is made.

export interface WayRound<Build> {
  label: string;
  build: Build;
}

export interface Outlook<Build = Built> extends Trimmed<Build> {
  barred: string | null;
  /** Those that the choice would bring. */
  drawbacks: Drawback[];
  /** The choice together with something that avoids its first drawback. */
  wayOut: WayRound<Build> | null;
  changes: Change[];
  /** Whether it costs enough to ask before making it. */
  weighty: boolean;
}

function newDrawbacks<Build, Choice>(
  shop: Workshop<Build, Choice>,
  before: Build,
  after: Build,
): Drawback<Choice>[] {
  const old = shop.drawbacksOf(before).map(({ id }) => id);
  return shop.drawbacksOf(after).filter(({ id, reminder }) => !reminder && !old.includes(id));
}

/** The first way out that is open, ends the drawback and brings no other. */
export function remedyFor<Build, Choice>(
  shop: Workshop<Build, Choice>,
  build: Build,
  { id, waysOut }: Drawback<Choice>,
): WayRound<Build> | null {
  for (const { label, choice } of waysOut) {
    const after = shop.choose(build, choice).build;
    const cured = shop.drawbacksOf(after).every((each) => each.id !== id);
    if (cured && newDrawbacks(shop, build, after).length === 0) return { label, build: after };
  }
  return null;
}

/** Whether a choice gives something back. */
export const isReturn = (choice: unknown): boolean => isBranch(choice) && choice.by === -1;

/** The item that a choice buys or puts back. */
export const goodsOf = (choice: unknown): unknown =>
  isBranch(choice) && (choice.item ?? choice.suit);

export function foresee<Build, Choice>(
  shop: Workshop<Build, Choice>,
  build: Build,
  choice: Choice,
): Outlook<Build> {
  const { build: after, lost } = shop.choose(build, choice);
  const drawbacks = newDrawbacks(shop, build, after);
  const [first] = drawbacks;
  // Putting back what was just bought is no way out, but the same as leaving it.
  const undoes = (way: Choice): boolean => isReturn(way) && goodsOf(way) === goodsOf(choice);
  const waysOut = first?.waysOut.filter((way) => !undoes(way.choice)) ?? [];
  return {
    build: after,
    lost,
    barred: shop.barTo(build, choice)?.reason ?? null,
    drawbacks,
    wayOut: first ? remedyFor(shop, after, { ...first, waysOut }) : null,
    changes: changesBetween(shop.paperOf(build).figures, shop.paperOf(after).figures),
    weighty: drawbacks.length + lost.length > 0,
  };
}
