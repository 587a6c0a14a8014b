<!-- Who has a page of one's own. -->
<script lang="ts">
  import type { HandoutView, SeatId } from '@dodeca/protocol';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Audience from './Audience.svelte';
  import WritersSwitch from '../together/WritersSwitch.svelte';

  const { id, handout }: { id: string; handout: HandoutView } = $props();
  const top = useTabletop();

  // The view hears of a change with the command's answer, and the listing only after it.
  const shownTo = $derived((top.handouts[id] ?? handout).shownTo ?? []);
</script>

<Audience
  {shownTo}
  send={(to: SeatId[] | 'everyone') => top.send({ type: 'show-handout', handout: id, to })}
/>
{#if shownTo.length > 0 || top.seat?.typing?.[id]}<WritersSwitch {id} />{/if}
