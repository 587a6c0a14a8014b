import type { ExitKind, ExitView } from '@dodeca/protocol';
import DoorOpen from '@lucide/svelte/icons/door-open';
import Footprints from '@lucide/svelte/icons/footprints';
import Ladder from '@lucide/svelte/icons/waves-ladder';
import type { RowItem } from '../../ui/menu-item.ts';

export const EXIT_KINDS: Record<ExitKind, { label: string; icon: RowItem['icon'] }> = {
  stairs: { label: 'Stairs', icon: Footprints },
  ladder: { label: 'Ladder', icon: Ladder },
  doorway: { label: 'Doorway', icon: DoorOpen },
};

export const KINDS = Object.keys(EXIT_KINDS) as ExitKind[];

export const exitName = ({ name, kind }: ExitView): string => name ?? EXIT_KINDS[kind].label;
