// All that only the outdoors and regions need. `land.svelte.ts` fetches it.
import { spanInWords } from '@dodeca/adventuring/public';
import { covers, legOf, type Point, type SentLayout, unpackLayout } from '@dodeca/maps';
import { cached, type CreatureId, isHero, isMember, type SceneView } from '@dodeca/protocol';
import { paintOutdoors } from '../drawing/outdoors/outdoors.ts';
import { overRoofs, withRoofs } from '../drawing/outdoors/roofs.ts';
import type { Piece } from '../drawing/pieces.ts';
import type { Carry } from '../drawing/tokens/landing.ts';

const unpacked = cached((layout: SentLayout) => unpackLayout(layout));

function journeyOf(
  { layout: sent, fog, explored }: SceneView,
  { from, to }: Carry,
): string | undefined {
  if (!sent.region) return undefined;
  const { words, seconds } = legOf(
    unpacked(sent),
    sent.region,
    [from, to],
    (at) => fog === 'none' || covers(explored, at),
  );
  return String(from) === String(to) ? words : `${words} · ${spanInWords(seconds, 1)}`;
}

const MARKER = {
  art: 'flying-flag',
  face: null,
  size: 1,
  footing: 'standing',
  hidden: false,
  health: { word: '', share: 1, points: null },
} as const;

/** Whoever is selected, or else one whom this seat can move. The marker goes by that one's id. */
const rankOf = ({ selected, movable, creature }: Piece): number =>
  4 * Number(movable) + 2 * Number(selected) + Number(isHero(creature));

interface Seen {
  /** Where each token stands, by the server's word. */
  tokens: Record<CreatureId, Point>;
  /** The name of the group that the view is of, while the party is split. */
  group?: string;
}

/** One piece for each group, in place of those of its members. */
function withMarkers(pieces: Piece[], { tokens, group = 'The party' }: Seen): Piece[] {
  const groups = new Map<string, Piece[]>();
  for (const piece of pieces.filter(({ creature }) => isMember(creature))) {
    const key = piece.creature.apart ? String(tokens[piece.creature.id]) : '';
    groups.set(key, [...(groups.get(key) ?? []), piece]);
  }
  const markers = [...groups.values()].flatMap((members): Piece[] => {
    const [lead] = members.toSorted((a, b) => rankOf(b) - rankOf(a));
    if (!lead) return [];
    const { creature } = lead;
    // Whichever of them is in somebody's hand, or on its way, takes the marker along.
    const isAhead = ({ at, creature: { id } }: Piece): boolean =>
      id in tokens && String(at) !== String(tokens[id]);
    const { at, dragged } = members.find(isAhead) ?? lead;
    const name = !creature.apart ? group : members[1] ? `${creature.name}’s group` : creature.name;
    const ids = members.map((each) => each.creature.id);
    return [
      {
        ...lead,
        at,
        dragged,
        members: ids,
        creature: { ...creature, ...MARKER, effects: [], name },
      },
    ];
  });
  return [...pieces.filter(({ creature }) => !isMember(creature)), ...markers];
}

export const OPEN_AIR = { paint: paintOutdoors, overRoofs, withRoofs, journeyOf, withMarkers };
