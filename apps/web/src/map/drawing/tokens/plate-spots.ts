import { boxAround, grown, overlap, type Box, type Point, type Size } from '@dodeca/maps';

/** A token that wants a name plate. Everything here is in pixels. */
export interface Bidder {
  centre: Point;
  /** The sizes that its plate can take, from the barest to the fullest. */
  sizes: Size[];
  /** Other tokens' plates may lie on it. */
  underfoot: boolean;
}

export interface Spot {
  /** Which of the bidder's sizes it is. */
  choice: number;
  box: Box;
}

interface Claim extends Bidder {
  face: Box;
  /** Holds every spot that its plate could take. */
  reach: Box;
  spot: Spot | null;
}

/** On a smaller token, a plate that lay on its rim would hide it. */
const LEAST_RADIUS_TO_TUCK = 15;
/** The share of a token's radius that no other token's plate may cover. */
const FACE = 0.7;
const GAP = 1;

function boxesFor([x, y]: Point, radius: number, size: Size, mayTuck: boolean): Box[] {
  const rim = radius - Math.min(2, radius * 0.1);
  const tops = [y + rim, y - rim - size.height];
  if (mayTuck) tops.push(y + radius * (2 - FACE) - size.height - GAP * 3);
  return tops.map((top) => ({
    left: x - size.width / 2,
    right: x + size.width / 2,
    top,
    bottom: top + size.height,
  }));
}

/**
 * Finds each plate a spot under, over or on the rim of its token, clear of other plates and faces.
 * All get their barest plate before any gets a fuller one, and earlier bidders go first.
 */
export function plateSpots(bidders: readonly Bidder[], radius: number): (Spot | null)[] {
  const claims = bidders.map((bidder): Claim => {
    const point = boxAround([bidder.centre]);
    const longestSide = Math.max(
      ...bidder.sizes.flatMap(({ width, height }) => [width / 2, height]),
    );
    return {
      ...bidder,
      face: grown(point, radius * FACE),
      reach: grown(point, radius + longestSide + GAP),
      spot: null,
    };
  });
  const contests = claims.map((claim) => ({
    claim,
    rivals: claims.filter((other) => other !== claim && overlap(claim.reach, other.reach)),
  }));

  const rounds = Math.max(0, ...bidders.map(({ sizes }) => sizes.length));
  for (let choice = 0; choice < rounds; choice++) {
    for (const { claim, rivals } of contests) {
      const size = claim.sizes[choice];
      if (!size) continue;
      const isFree = (box: Box): boolean =>
        rivals.every(
          ({ face, spot, underfoot }) =>
            (underfoot || !overlap(box, face)) && !(spot && overlap(grown(box, GAP), spot.box)),
        );
      const mayTuck =
        radius >= LEAST_RADIUS_TO_TUCK && size.height <= (claim.sizes[0]?.height ?? 0);
      const boxes = boxesFor(claim.centre, radius, size, mayTuck && !claim.underfoot);
      // Under its token is where a plate is looked for, so it never leaves there to say more.
      const isUnder = claim.spot?.box.top === boxes[0]?.top;
      const box = (isUnder ? boxes.slice(0, 1) : boxes).find(isFree);
      if (box) claim.spot = { choice, box };
    }
  }
  return claims.map(({ spot }) => spot);
}
