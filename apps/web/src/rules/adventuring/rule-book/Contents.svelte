<script lang="ts">
  import type { Chapter } from '@dodeca/adventuring/public';
  import Art from '../../../ui/Art.svelte';

  interface Props {
    chapters: Chapter[];
    current: string | undefined;
    turnTo: (title: string) => void;
  }

  const { chapters, current, turnTo }: Props = $props();
</script>

<nav aria-label="Contents">
  {#each chapters as { title, art } (title)}
    <button aria-current={title === current} onclick={() => turnTo(title)}>
      <Art {art} size={20} />
      {title}
    </button>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex-direction: column;
    gap: 2px;
    margin: -4px;
    padding: 4px;
    overflow: auto;
    scrollbar-width: thin;
  }

  button {
    display: flex;
    flex: none;
    align-items: center;
    gap: 10px;
    min-height: var(--touch);
    padding: 0 var(--space-3);
    border-radius: var(--radius-md);
    font-weight: 600;
    white-space: nowrap;
  }

  button:hover {
    background: var(--paper-2);
  }

  button[aria-current='true'] {
    background: var(--ink);
    color: var(--paper);
  }

  @media (max-width: 799px) {
    nav {
      flex-direction: row;
    }
  }
</style>
