import { type Command, type CreatureView, isMember, isNeutral } from '@dodeca/protocol';
import Copy from '@lucide/svelte/icons/copy';
import DoorOpen from '@lucide/svelte/icons/door-open';
import Eraser from '@lucide/svelte/icons/eraser';
import Eye from '@lucide/svelte/icons/eye';
import EyeOff from '@lucide/svelte/icons/eye-off';
import HeartPulse from '@lucide/svelte/icons/heart-pulse';
import Image from '@lucide/svelte/icons/image';
import ScrollText from '@lucide/svelte/icons/scroll-text';
import Swords from '@lucide/svelte/icons/swords';
import Tag from '@lucide/svelte/icons/tag';
import Trash2 from '@lucide/svelte/icons/trash-2';
import Mask from '@lucide/svelte/icons/venetian-mask';
import Zap from '@lucide/svelte/icons/zap';
import type { MapDesk } from '../../map/board/map-desk.svelte.ts';
import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';
import type { MenuItem } from '../../ui/menu-item.ts';
import type { Panels } from '../frame/panels.svelte.ts';
import { groupItems } from '../groups/group-items.ts';
import type { Choices } from '../planning/choices.ts';
import type { RuleSetUi } from '../rule-set-ui.ts';
import { sideItems } from './side-items.ts';
import { toolItems } from './tool-items.ts';

const RULINGS = [
  ['Damage or heal', HeartPulse],
  ['Condition', Tag],
  ['Let an ability loose', Zap],
] as const;

interface Surroundings {
  top: Tabletop;
  desk: MapDesk;
  panels: Panels;
  choices: Choices;
}

/** The menu for one creature or several. With `hiding`, there is no button for that beside it. */
export function creatureItems(
  { top, desk, panels, choices }: Surroundings,
  creatures: CreatureView[],
  { hiding = false } = {},
): MenuItem[] {
  const { fight } = top;
  const ids = creatures.map(({ id }) => id);
  const only = creatures.length === 1 ? creatures[0] : undefined;
  const list: MenuItem[] = [];
  const sends = (label: string, icon: MenuItem['icon'], command: Command): void =>
    void list.push({ label, icon, choose: () => void top.send(command) });

  if (only?.sheet)
    list.push({ label: 'Open sheet', icon: ScrollText, choose: () => panels.read(only.id) });
  if (only) list.push(...toolItems(top, panels, only));
  if (top.gm || ids.every((id) => top.session.runs(id)))
    list.push({
      label: top.gm ? 'Picture and size' : 'Picture',
      icon: Image,
      choose: () => (desk.dressing = ids),
    });
  if (!top.gm) return list;

  for (const [label, icon] of RULINGS)
    if ((top.ruleSet as RuleSetUi).forms[label])
      list.push({ label, icon, choose: () => panels.rule(label, ids) });
  if (only && top.heroes.includes(only) && top.canPlan(only.id))
    list.push({
      label: `Plan for ${only.name}`,
      icon: Swords,
      choose: () => choices.hero.reopen(only.id),
    });
  if (hiding) {
    const on = !creatures.every(({ concealed }) => concealed);
    sends(on ? 'Hide' : 'Reveal', on ? EyeOff : Eye, { type: 'hide', creatures: ids, on });
  }
  if (only?.trueName)
    sends('Drop the alias', Mask, { type: 'disguise', creature: only.id, alias: null });
  else if (only && !isMember(only))
    list.push({ label: 'Give an alias', icon: Mask, choose: () => (desk.masking = only.id) });
  list.push(...sideItems(top, creatures));
  if (fight && !creatures.some((each) => top.away.includes(each) || isNeutral(each))) {
    const planned = ids.filter((id) => top.canPlan(id) && fight.combatants[id]?.plan);
    if (planned.length > 0)
      sends('Cancel orders', Eraser, { type: 'unplan', round: fight.round, creatures: planned });
    const on = ids.some((id) => !fight.combatants[id]);
    sends(on ? 'Join the fight' : 'Leave the fight', DoorOpen, {
      type: 'set-fighting',
      creatures: ids,
      on,
    });
  }
  if (creatures.every((each) => !isMember(each) && !each.person))
    sends('Copy', Copy, { type: 'copy', creatures: ids });
  sends('Remove', Trash2, { type: 'remove', creatures: ids });
  return [...list, ...groupItems(top, creatures)];
}
