<script lang="ts">
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Asked from '../../ui/Asked.svelte';
  import Page from '../../ui/Page.svelte';
  import RecapLists from './RecapLists.svelte';

  const { session } = useTabletop();
</script>

<Page title="The story so far">
  <Asked ask={() => session.api.recap(session.pass)}>
    {#snippet children(recap)}<RecapLists
        {recap}
        empty="Fights, falls, loot, Ranks and everyone’s luck will be listed here as they happen."
      />{/snippet}
  </Asked>
</Page>
