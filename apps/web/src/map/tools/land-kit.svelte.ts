import type { Layout, Paint } from '@dodeca/maps';
import House from '@lucide/svelte/icons/house';
import Mountain from '@lucide/svelte/icons/mountain';
import Route from '@lucide/svelte/icons/route';
import Sprout from '@lucide/svelte/icons/sprout';
import Trees from '@lucide/svelte/icons/trees';
import Waves from '@lucide/svelte/icons/waves';
import type { Choice } from './choice.ts';
import { groundTool, type HousePlan, houseTool, type Nib, villageTool } from './land-tools.ts';

/** In cells. */
export const BREADTHS = {
  outdoors: { Fine: 1, Medium: 2, Broad: 4, 'Very broad': 8 },
  region: { Fine: 0.2, Medium: 0.5, Broad: 1.5, 'Very broad': 4 },
};

type Breadth = keyof typeof BREADTHS.outdoors;

const HINTS: Record<Nib, string> = {
  brush: 'Draw it freehand, or dab it.',
  box: 'Drag from corner to corner.',
  circle: 'Drag from the centre outwards.',
  lasso: 'Draw round it.',
};
const HOUSE_HINTS: Record<HousePlan, string> = {
  box: 'Click for a cottage, or drag from corner to corner.',
  slanted: 'Drag along its ridge.',
  circle: HINTS.circle,
};

const GROUNDS: [name: string, paint: Paint, icon: Choice['icon'], note: string][] = [
  ['Road', 'road', Route, 'Over water it is a bridge.'],
  ['Water', 'water', Waves, ''],
  ['Trees', 'trees', Trees, 'They stop neither sight nor steps.'],
  ['Hills', 'hills', Mountain, ''],
  ['Grass', 'grass', Sprout, 'It covers all else.'],
];

/** What the GM paints the outdoors with. Each kind of ground keeps its own breadth. */
export class LandKit {
  nib = $state<Nib>('brush');
  plan = $state<HousePlan>('box');
  readonly breadths: Record<string, Breadth>;

  constructor({ region }: Layout) {
    this.breadths = $state({
      Road: region ? 'Fine' : 'Medium',
      Water: region ? 'Medium' : 'Broad',
      Trees: 'Broad',
      Hills: 'Broad',
      Grass: 'Medium',
    });
  }

  choicesFor({ region }: Layout): Choice[] {
    const cells = BREADTHS[region ? 'region' : 'outdoors'];
    const grounds = GROUNDS.filter(([, paint]) => region ?? paint !== 'hills').map(
      ([name, paint, icon, note]): Choice => ({
        name,
        icon,
        hint: `${HINTS[this.nib]} ${note}`,
        make: (site) => groundTool(site, paint, this.nib, cells[this.breadths[name] ?? 'Medium']),
      }),
    );
    const house: Choice = region
      ? {
          name: 'Village',
          icon: House,
          hint: 'Click where it lies, or drag for a town.',
          make: villageTool,
        }
      : {
          name: 'House',
          icon: House,
          hint: `${HOUSE_HINTS[this.plan]} For one to walk into, draw a room.`,
          make: (site) => houseTool(site, this.plan),
        };
    return grounds.toSpliced(-1, 0, house);
  }
}
