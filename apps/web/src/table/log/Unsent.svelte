<!-- What this seat has sent and the table has yet to answer. Dashed, since it has not happened. -->
<script lang="ts">
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';

  const { outbox } = useTabletop().session;
</script>

{#if outbox.late.length > 0}
  <ul aria-label="Waiting to be sent">
    {#each outbox.late as { id, words } (id)}
      <li><span>{words}</span> <small class="quiet">Waiting…</small></li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    flex: none;
    gap: 6px;
    padding: 0 10px 10px;
  }

  li {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-3);
    border: 1px dashed var(--edge);
    border-radius: var(--radius-md);
  }

  span {
    min-width: 0;
    overflow-wrap: anywhere;
  }

  small {
    font-size: var(--text-xs);
  }
</style>
