<script lang="ts">
  import { ruleBook, type WorldView } from '@dodeca/x-dice/public';
  import RuleBook from '../adventuring/rule-book/RuleBook.svelte';

  const { world, close }: { world: unknown; close: () => void } = $props();
</script>

<RuleBook book={ruleBook(world as WorldView | null)} atTable={world !== null} {close} />
