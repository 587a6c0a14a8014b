<script lang="ts">
  import { usePanels } from '../../../table/frame/panels.svelte.ts';
  import Art from '../../../ui/Art.svelte';

  const panels = usePanels();
</script>

<button class="choice" onclick={() => (panels.building = true)}>
  <Art art="quill-ink" size={28} /> New hero
</button>

<style>
  button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    width: 100%;
    min-height: 56px;
    margin-bottom: var(--space-2);
    font-weight: 700;
  }
</style>
