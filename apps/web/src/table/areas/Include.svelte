<!-- For the GM: does to hidden creatures what an area did to the rest. -->
<script lang="ts">
  import type { FeedEntry } from '@dodeca/protocol';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';

  const { entry }: { entry: FeedEntry } = $props();
  const top = useTabletop();

  let included = $state(false);

  async function include(): Promise<void> {
    included = (await top.send({ type: 'rules', command: entry.spill })).ok;
  }
</script>

<button class="button" disabled={included} onclick={include}>
  {included ? 'Included' : 'Include'}
</button>

<style>
  button {
    flex: none;
    align-self: center;
  }
</style>
