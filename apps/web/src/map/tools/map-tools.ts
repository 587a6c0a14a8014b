import { cellCentre } from '@dodeca/maps';
import BrickWall from '@lucide/svelte/icons/brick-wall';
import CloudFog from '@lucide/svelte/icons/cloud-fog';
import Cone from '@lucide/svelte/icons/cone';
import Footprints from '@lucide/svelte/icons/footprints';
import LocateFixed from '@lucide/svelte/icons/locate-fixed';
import Magnet from '@lucide/svelte/icons/magnet';
import Pointer from '@lucide/svelte/icons/mouse-pointer-2';
import Pencil from '@lucide/svelte/icons/pencil';
import Radio from '@lucide/svelte/icons/radio';
import Ruler from '@lucide/svelte/icons/ruler';
import BoxSelect from '@lucide/svelte/icons/square-dashed-mouse-pointer';
import Zap from '@lucide/svelte/icons/zap';
import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';
import type { RowItem } from '../../ui/menu-item.ts';
import type { MapDesk, MapMode } from '../board/map-desk.svelte.ts';

/** The map's tools for this seat: those for every day, and those that can wait in a menu. */
export function mapTools(top: Tabletop, desk: MapDesk): Record<'usual' | 'rare', RowItem[]> {
  const { gm, seat, table } = top;
  if (!table.scene) return { usual: [], rare: [] };

  const mode = (mode: MapMode, label: string, icon: RowItem['icon'], short = label): RowItem => ({
    label,
    short,
    icon,
    on: desk.mode === mode,
    choose: () => (desk.mode = desk.mode === mode ? 'select' : mode),
  });
  const own = gm ? [] : top.mine;
  const home = [...own, ...top.heroes]
    .map(({ id }) => table.tokens[id] ?? seat?.controls[id]?.hiddenAt)
    .find((at) => at);
  const find = home && {
    label: own[0] ? 'Find my hero' : 'Find the party',
    icon: LocateFixed,
    choose: () => desk.map?.centreOn(cellCentre(home)),
  };
  const snap = {
    label: 'Snap to the grid',
    detail: desk.snapping ? 'It is on' : 'It is off',
    icon: Magnet,
    on: desk.snapping,
    choose: () => (desk.snapping = !desk.snapping),
  };
  const { region } = table.scene.layout;
  const lift = {
    label: region ? 'Lift the marker' : 'Lift tokens past triggers',
    short: 'Lift',
    detail: `Your moves ${region ? 'take no time' : 'spring none'} while it is on`,
    icon: Zap,
    on: desk.lifting,
    choose: () => (desk.lifting = !desk.lifting),
  };
  const runsSeveral = gm ?? Object.keys(seat?.controls ?? {}).length > 1;

  const usual = [
    seat && mode('select', 'Select and move', Pointer, 'Select'),
    seat && mode('ruler', 'Ruler', Ruler),
    seat && mode('ping', 'Ping', Radio),
    seat && mode('draw', 'Draw', Pencil),
    // It shows while it is on, or the GM would forget it.
    gm && desk.lifting && lift,
    gm && mode('fog', 'Fog', CloudFog),
    gm && mode('build', 'Build', BrickWall),
    !gm && find,
  ];
  const rare = [
    gm && mode('exit', 'Stairs and exits', Footprints),
    gm && mode('trigger', 'Triggers', Zap),
    gm && !desk.lifting && (region ?? table.scene.triggers) && lift,
    runsSeveral && mode('box', 'Select with a box', BoxSelect),
    gm && mode('area', 'Select with an area', Cone),
    gm && find,
    gm && snap,
  ];
  return { usual: usual.filter((each) => !!each), rare: rare.filter((each) => !!each) };
}
