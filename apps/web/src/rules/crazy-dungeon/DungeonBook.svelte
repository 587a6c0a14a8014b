<script lang="ts">
  import { ruleBook, USUAL_OPTIONS, type WorldView } from '@dodeca/crazy-dungeon/public';
  import RuleBook from '../adventuring/rule-book/RuleBook.svelte';

  const { world, close }: { world: unknown; close: () => void } = $props();

  const book = $derived({
    title: 'Crazy Dungeon, 7th edition',
    examples: 'tie, sling, Boost',
    chapters: ruleBook((world as WorldView | null)?.options ?? USUAL_OPTIONS),
  });
</script>

<RuleBook {book} atTable={world !== null} {close} />
