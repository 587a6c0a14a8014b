<!-- Makes a score on a sheet roll at a tap. -->
<script lang="ts">
  import type { ScoreView } from '@dodeca/crazy-dungeon/public';
  import type { CreatureView } from '@dodeca/protocol';
  import type { Snippet } from 'svelte';

  interface Props {
    creature: CreatureView;
    score: ScoreView;
    children: Snippet;
  }

  const { creature, score, children }: Props = $props();
</script>

<button aria-label="Roll {score.name} for {creature.name}">{@render children()}</button>
