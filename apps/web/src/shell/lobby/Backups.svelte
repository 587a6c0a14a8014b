<!-- For the host: when the server last backed itself up, or why it could not. -->
<script lang="ts">
  import type { BackupStatus } from '@dodeca/protocol';
  import Warning from '../../ui/Warning.svelte';
  import { ago } from './card-words.ts';

  const { status }: { status: BackupStatus } = $props();
  const { folder, keep, madeAt, failure } = $derived(status);
  const last = $derived(
    madeAt === null ? 'No backup yet.' : `Last backup: ${ago(madeAt, Date.now())}.`,
  );
</script>

<section aria-label="Backups">
  {#if failure}
    <Warning>The backup failed, and will be tried again: {failure}</Warning>
  {/if}
  <p class="quiet">
    {#if keep === 0}
      Daily backups are switched off.
    {:else}
      <b>{last}</b>
      One is made on each day of play, and the last {keep === 1 ? 'is' : `${keep} are`} kept in {folder}.
    {/if}
  </p>
</section>

<style>
  section {
    display: grid;
    gap: var(--space-2);
    margin-bottom: var(--space-4);
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }
</style>
