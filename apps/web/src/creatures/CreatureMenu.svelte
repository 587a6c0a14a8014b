<!-- The GM's menu for one creature or several. -->
<script lang="ts">
  import type { Command, CreatureView } from '@dodeca/protocol';
  import DoorOpen from '@lucide/svelte/icons/door-open';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Eraser from '@lucide/svelte/icons/eraser';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Swords from '@lucide/svelte/icons/swords';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import { useChoices } from '../planning/choices.ts';
  import { useTabletop } from '../session/tabletop.svelte.ts';
  import type { MenuItem } from '../ui/menu-item.ts';
  import Menu from '../ui/Menu.svelte';
  import { listOf } from '../ui/words.ts';

  const { creatures }: { creatures: CreatureView[] } = $props();
  const top = useTabletop();
  const { hero: choice } = useChoices();

  const sends = (label: string, icon: MenuItem['icon'], command: Command): MenuItem => ({
    label,
    icon,
    choose: () => void top.send(command),
  });

  function planFor(id: string): void {
    choice.planFor(id);
    choice.change();
  }

  const items = $derived.by(() => {
    const { fight } = top;
    const ids = creatures.map(({ id }) => id);
    const only = creatures.length === 1 ? creatures[0] : undefined;
    const list: MenuItem[] = [];
    if (only?.sheet) {
      list.push({ label: 'Open sheet', icon: ScrollText, choose: () => (top.reading = only.id) });
    }
    if (only?.side === 'party' && top.canPlan(only.id)) {
      list.push({ label: `Plan for ${only.name}`, icon: Swords, choose: () => planFor(only.id) });
    }
    if (fight) {
      const planned = ids.filter((id) => top.canPlan(id) && fight.combatants[id]?.plan);
      if (planned.length > 0) {
        const { round } = fight;
        list.push(sends('Cancel orders', Eraser, { type: 'unplan', round, creatures: planned }));
      }
      const on = ids.some((id) => !fight.combatants[id]);
      const label = on ? 'Join the fight' : 'Leave the fight';
      list.push(sends(label, DoorOpen, { type: 'set-fighting', creatures: ids, on }));
    }
    return [...list, sends('Remove', Trash2, { type: 'remove', creatures: ids })];
  });
</script>

<Menu
  label="More for {listOf(creatures.map(({ name }) => name))}"
  class="button bare square"
  {items}
>
  {#snippet trigger()}<Ellipsis size={18} />{/snippet}
</Menu>
