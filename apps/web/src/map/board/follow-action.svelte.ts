import { type CreatureId, isMember, sameJson, type TableView } from '@dodeca/protocol';
import { actingIn } from '../../shell/connection/acting.ts';
import { Tabletop } from '../../shell/connection/tabletop.svelte.ts';
import { MapDesk } from './map-desk.svelte.ts';

function actionIn(
  { fight, tokens, creatures }: TableView,
  before: TableView | undefined,
): CreatureId[] {
  const acting = fight?.acting;
  if (acting && !sameJson(acting, before?.fight?.acting))
    return [...actingIn(fight), ...acting.targets];
  const near = Object.keys(tokens).filter((id) => !creatures[id]?.apart);
  const party = near.filter((id) => creatures[id] && isMember(creatures[id]));
  const moved = near.filter((id) => !sameJson(tokens[id], before?.tokens[id]));
  if (fight && fight.round !== before?.fight?.round) return Object.keys(fight.combatants);
  // In a fight, or near it, the heroes stay in the picture with whoever has come or moved.
  return moved.length > 0 ? [...moved, ...(fight ? [] : party)] : [];
}

/** Keeps the camera on whoever acts or moves. */
export function followAction(top: Tabletop, desk: MapDesk): void {
  let before: TableView | undefined;
  $effect(() => {
    const [{ table }, { map }] = [top, desk];
    const cells = actionIn(
      table,
      before?.scene?.id === table.scene?.id && before?.group === table.group ? before : undefined,
    ).flatMap((id) => {
      const at = table.tokens[id];
      return at ? [at] : [];
    });
    if (!map) return;
    before = table;
    // After the map has framed a new scene for itself.
    if (cells.length > 0) requestAnimationFrame(() => map.follow(cells));
  });
}
