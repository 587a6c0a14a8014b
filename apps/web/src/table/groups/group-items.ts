import { type Command, compareNames, type CreatureView, isAlly, isMember } from '@dodeca/protocol';
import Armchair from '@lucide/svelte/icons/armchair';
import Layers from '@lucide/svelte/icons/layers';
import Merge from '@lucide/svelte/icons/merge';
import Split from '@lucide/svelte/icons/split';
import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';
import type { MenuItem } from '../../ui/menu-item.ts';

/** The GM's ways to part, rejoin and bench the heroes among some creatures. Followers go along, and so do the hirelings among them. */
export function groupItems(top: Tabletop, chosen: CreatureView[]): MenuItem[] {
  const { gm, groups } = top;
  const heroes = chosen.filter(
    (each) => top.allHeroes.includes(each) || (isAlly(each) && each.benched),
  );
  const creatures = heroes.flatMap(({ id, benched }) => (benched ? [] : id));
  const hirelings = chosen.flatMap((each) => (isAlly(each) && isMember(each) ? each.id : []));
  const going = [...creatures, ...hirelings];
  if (!gm || heroes.length + hirelings.length === 0) return [];
  const item = (label: string, icon: MenuItem['icon'], command: Command): MenuItem => ({
    label,
    icon,
    choose: () => void top.send(command),
  });

  if (heroes.length === 0)
    return groups
      .filter(({ open }) => open === chosen.some(({ apart }) => apart))
      .map(({ id, name }) =>
        item(`Go with ${name}`, Merge, { type: 'rejoin', creatures: going, group: id }),
      );

  if (creatures.length === 0) {
    const back = { type: 'bench' as const, creatures: heroes.map(({ id }) => id), on: false };
    return groups.length === 0
      ? [item('Bring back', Armchair, back)]
      : groups.map(({ id, name, heroes: theirs }) =>
          item(
            theirs.every((each) => back.creatures.includes(each))
              ? 'Bring back alone'
              : `Bring back beside ${name}`,
            Armchair,
            { ...back, group: id },
          ),
        );
  }

  const own = groups.find((group) => creatures.every((id) => group.heroes.includes(id)));
  const fellows = own ? top.creatures(own.heroes) : groups.length > 0 ? [] : top.heroes;
  const leavesSome = fellows.some(({ id, benched }) => !benched && !creatures.includes(id));
  return [
    ...(leavesSome ? [item('Split off', Split, { type: 'split', creatures: going })] : []),
    ...groups
      .filter((group) => group !== own)
      .map(({ id, name }) =>
        item(`Rejoin ${name}`, Merge, { type: 'rejoin', creatures: going, group: id }),
      ),
    item('Put on the bench', Armchair, { type: 'bench', creatures, on: true }),
    ...Object.entries(gm.scenes)
      .filter(([scene]) => scene !== (own?.scene ?? gm.partyScene))
      .map(([scene, { name }]) =>
        item(`Send to ${name}`, Layers, { type: 'bring-party', scene, creatures: going }),
      )
      .sort((a, b) => compareNames(a.label, b.label)),
  ];
}
