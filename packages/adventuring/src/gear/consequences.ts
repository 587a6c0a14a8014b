import { inHalves } from '../figures.ts';
import type { Kit } from './kit.ts';
import type { Pack } from './pack.ts';
import type { Prospect } from './prospects.ts';

export interface Consequences {
  changes: { name: string; from: string; to: string }[];
  warnings: string[];
}

function figuresOf(kit: Kit, bearer: Pack): Record<string, string> {
  const { scales } = kit;
  const load = scales && {
    Load: `${inHalves(scales.loadOf(bearer))} of ${scales.capacityOf(bearer)}`,
  };
  return { ...load, ...kit.figures(bearer), Gold: `${bearer.gold} gp` };
}

export function consequencesOf({ before, after }: Prospect, kit: Kit): Consequences {
  const [known, was] = [kit.drawbacks(before), figuresOf(kit, before)];
  return {
    changes: Object.entries(figuresOf(kit, after))
      .map(([name, to]) => ({ name, from: was[name] ?? to, to }))
      .filter(({ from, to }) => from !== to),
    warnings: kit.drawbacks(after).filter((words) => !known.includes(words)),
  };
}
