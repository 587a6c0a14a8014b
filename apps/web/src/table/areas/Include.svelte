<!-- For the GM: does to hidden creatures what an area did to the rest. -->
<script lang="ts">
  import type { FeedEntry } from '@dodeca/protocol';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';

  const { entry, spill }: { entry: string; spill: NonNullable<FeedEntry['spill']> } = $props();
  const top = useTabletop();

  const included = $derived(
    spill.creatures.some((id) => top.table.creatures[id]?.includedIn?.includes(entry)),
  );
</script>

<button
  class="button"
  disabled={included}
  onclick={() => top.send({ type: 'include', entry, ...spill })}
>
  {included ? 'Included' : 'Include'}
</button>

<style>
  button {
    flex: none;
    align-self: center;
  }
</style>
