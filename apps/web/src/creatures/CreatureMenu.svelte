<!-- The GM's menu for one creature or several. -->
<script lang="ts">
  import type { Command, CreatureView } from '@dodeca/protocol';
  import DoorOpen from '@lucide/svelte/icons/door-open';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Eraser from '@lucide/svelte/icons/eraser';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Swords from '@lucide/svelte/icons/swords';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import Mask from '@lucide/svelte/icons/venetian-mask';
  import { useChoices } from '../planning/choices.ts';
  import { useTabletop } from '../session/tabletop.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import type { MenuItem } from '../ui/menu-item.ts';
  import Menu from '../ui/Menu.svelte';
  import { listOf } from '../ui/words.ts';
  import Alias from './Alias.svelte';

  const { creatures }: { creatures: CreatureView[] } = $props();
  const top = useTabletop();
  const { hero: choice } = useChoices();

  const sends = (label: string, icon: MenuItem['icon'], command: Command): MenuItem => ({
    label,
    icon,
    choose: () => void top.send(command),
  });

  let masking = $state(false);

  const only = $derived(creatures.length === 1 ? creatures[0] : undefined);
  const items = $derived.by(() => {
    const { fight } = top;
    const ids = creatures.map(({ id }) => id);
    const list: MenuItem[] = [];
    if (only?.sheet) {
      list.push({ label: 'Open sheet', icon: ScrollText, choose: () => (top.reading = only.id) });
    }
    if (only && top.heroes.includes(only) && top.canPlan(only.id)) {
      list.push({
        label: `Plan for ${only.name}`,
        icon: Swords,
        choose: () => choice.reopen(only.id),
      });
    }
    if (only?.trueName) {
      list.push(
        sends('Drop the alias', Mask, { type: 'disguise', creature: only.id, alias: null }),
      );
    } else if (only?.side === 'foes') {
      list.push({ label: 'Give an alias', icon: Mask, choose: () => (masking = true) });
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

{#if only && masking}
  <Dialog bind:open={masking} title="Alias">
    <Alias creature={only} close={() => (masking = false)} />
  </Dialog>
{/if}
