import { isListed } from '@dodeca/adventuring/public';
import type { CreatureView } from '@dodeca/protocol';
import { TRADITIONS, type Tables } from '@dodeca/x-dice/public';
import { sheetOf } from '../x-table.ts';

/** Who would lose what, were the spell lists saved as drafted. */
export function lossesOf(
  heroes: CreatureView[],
  saved: Tables['spells'],
  draft: Tables['spells'],
): string[] {
  const kept = new Set(TRADITIONS.flatMap((tradition) => draft[tradition].map(({ id }) => id)));
  return TRADITIONS.flatMap((tradition) => saved[tradition])
    .filter(({ id }) => !kept.has(id))
    .flatMap(({ id, name }) => {
      const losers = heroes.flatMap((hero) => {
        const sheet = sheetOf(hero);
        if (sheet?.kind !== 'hero') return [];
        const items = sheet.pack.items.filter(
          ({ lot }) => !isListed(lot.item) && lot.item.power?.spell === id,
        );
        return [
          ...(sheet.spells.some((spell) => spell.name === name) ? [hero.name] : []),
          ...items.map((item) => `${hero.name}’s ${item.name}`),
          ...(sheet.project?.spell === id
            ? [`${hero.name}’s unfinished ${sheet.project.name}`]
            : []),
        ];
      });
      return losers.length > 0 ? `${name} will be lost to ${losers.join(', ')}.` : [];
    });
}
