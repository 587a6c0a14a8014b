<script lang="ts">
  import Upload from '@lucide/svelte/icons/upload';
  import FilePick from '../../ui/FilePick.svelte';
  import Progress from '../uploads/Progress.svelte';
  import { importTable, tableUploads } from './import-table.ts';
</script>

<FilePick take={(file: File) => void importTable(file)}>
  <Upload size={16} />
  Import a table
</FilePick>

{#if tableUploads.list.length > 0}
  <section class="floating" aria-label="Import"><Progress uploads={tableUploads} /></section>
{/if}

<style>
  section {
    position: fixed;
    z-index: 40;
    inset: auto var(--space-4) var(--space-8);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    max-width: 400px;
    margin: auto;
    padding: var(--space-4);
    border: 1px solid var(--gold);
  }
</style>
