<script lang="ts">
  import { useMapDesk } from '../../map/board/map-desk.svelte.ts';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import ExitForm from './ExitForm.svelte';
  import TriggerForm from './TriggerForm.svelte';

  const [top, desk] = [useTabletop(), useMapDesk()];

  const close = (): void => void (desk.mechanism = null);

  const open = $derived(desk.mechanism);
  const scene = $derived(top.table.scene?.id === open?.scene ? top.table.scene : null);
  const exit = $derived(scene?.exits?.[open?.id ?? '']);
  const hasTrigger = $derived(
    Boolean(scene && (open?.outline ?? scene.triggers?.[open?.id ?? ''])),
  );

  // Another tab can delete it, or open another scene. What was typed is kept.
  $effect(() => {
    if (!exit && !hasTrigger) close();
  });
</script>

{#if open && scene && (exit ?? hasTrigger)}
  <Dialog bind:open={() => true, close} title={exit ? 'Exit' : 'Trigger'} width={480}>
    <div>
      {#if exit}
        <ExitForm scene={scene.id} id={open.id} {exit} {close} />
      {:else}
        <TriggerForm
          {scene}
          id={open.id}
          outline={open.outline}
          forDoor={open.forDoor ?? false}
          {close}
        />
      {/if}
    </div>
  </Dialog>
{/if}

<style>
  div :global(form) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  div :global(h2) {
    font-size: var(--text-xl);
  }

  /* It stays within reach under a long form. */
  div :global(footer) {
    position: sticky;
    bottom: 0;
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    margin-top: var(--space-2);
    background: var(--panel);
    box-shadow: 0 16px 0 24px var(--panel);
  }
</style>
