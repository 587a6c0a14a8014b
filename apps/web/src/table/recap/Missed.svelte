<script lang="ts">
  import type { Recap } from '@dodeca/protocol';
  import Play from '@lucide/svelte/icons/play';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Asked from '../../ui/Asked.svelte';
  import Page from '../../ui/Page.svelte';
  import { useRuleSet } from '../rule-set-ui.ts';
  import RecapLists from './RecapLists.svelte';

  const { session } = useTabletop();
  const { ruleless } = useRuleSet();

  session.caughtUp = true;
</script>

<Page title="While you were away">
  <Asked ask={() => session.api.recap(session.pass, session.leftAt ?? undefined)}>
    {#snippet children(recap: Recap)}
      <button class="button main large" onclick={() => session.doors.lookBack(recap.moment)}>
        <Play size={18} /> Replay what you missed
      </button>
      <RecapLists
        {recap}
        empty="No fight{ruleless
          ? ' or fall'
          : ', fall, loot or Rank'}. The log marks where you left it."
      />
    {/snippet}
  </Asked>
</Page>
