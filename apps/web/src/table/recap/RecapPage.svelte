<script lang="ts">
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Asked from '../../ui/Asked.svelte';
  import Page from '../../ui/Page.svelte';
  import { useRuleSet } from '../rule-set-ui.ts';
  import RecapLists from './RecapLists.svelte';

  const { session } = useTabletop();
  const { ruleless } = useRuleSet();
</script>

<Page title="The story so far">
  <Asked ask={() => session.api.recap(session.pass)}>
    {#snippet children(recap)}<RecapLists
        {recap}
        empty="Fights, falls{ruleless
          ? ''
          : ', loot, Ranks'} and everyone’s luck will be listed here as they happen."
      />{/snippet}
  </Asked>
</Page>
