<script lang="ts">
  import { useRuleSet } from '../../../table/rule-set-ui.ts';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Later from '../../../ui/Later.svelte';

  const { close }: { close: () => void } = $props();
  const top = useTabletop();
  const { RuleBook: load } = useRuleSet();
</script>

<Later {load} props={{ world: top.table.world, close }} />
