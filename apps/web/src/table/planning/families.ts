import type { ActionOption } from '@dodeca/protocol';
import { notices } from '../../ui/notices.svelte.ts';

export interface Family {
  id: string;
  name: string;
  ways: ActionOption[];
  /** The first way that can be used, or else the first. */
  usual: ActionOption;
}

/** Gathers the ways of doing one thing, in the order of the first of each. */
export function familiesOf(options: ActionOption[]): Family[] {
  const families = new Map<string, Family>();
  for (const option of options) {
    const { family: id = option.id, name = option.name } = option.variant ?? {};
    const family = families.get(id) ?? { id, name, ways: [], usual: option };
    family.ways.push(option);
    if (family.usual.barred !== null && option.barred === null) family.usual = option;
    families.set(id, family);
  }
  return [...families.values()];
}

/** Where there is room for several, picking a target adds it, and picking it again drops it. */
export function withTarget(
  chosen: string[],
  id: string,
  { name, most = 1 }: ActionOption,
): string[] {
  if (most === 1) return [id];
  if (chosen.includes(id)) return chosen.filter((each) => each !== id);
  if (chosen.length < most) return [...chosen, id];
  notices.show({ text: `${name} takes ${most} targets. Drop one first.`, tone: 'plain' });
  return chosen;
}
