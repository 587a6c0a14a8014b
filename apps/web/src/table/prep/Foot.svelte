<!-- What a long list comes to, and its one action. It stays in sight. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Warning from '../../ui/Warning.svelte';

  const { summary, problem, children }: { summary: string; problem: string; children: Snippet } =
    $props();
</script>

<footer>
  {#if problem}<Warning alert>{problem}</Warning>{/if}
  <div>
    <p role="status">{summary}</p>
    {@render children()}
  </div>
</footer>

<style>
  footer {
    position: sticky;
    bottom: calc(-1 * var(--space-6));
    display: grid;
    gap: var(--space-2);
    margin-bottom: calc(-1 * var(--space-5));
    padding: var(--space-3) 0 var(--space-5);
    border-top: 1px solid var(--line);
    background: var(--panel);
  }

  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: flex-end;
    gap: var(--space-2);
  }

  p {
    flex: 1 1 300px;
  }
</style>
