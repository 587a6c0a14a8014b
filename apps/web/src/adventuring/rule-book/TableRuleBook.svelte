<script lang="ts">
  import { useRuleSet } from '../../session/rule-set-ui.ts';
  import { useTabletop } from '../../session/tabletop.svelte.ts';
  import Later from '../../ui/Later.svelte';

  const { close }: { close: () => void } = $props();
  const top = useTabletop();
  const { RuleBook: load } = useRuleSet();
</script>

<Later {load} props={{ world: top.table.world, close }} />
