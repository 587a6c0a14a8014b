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
  </Dialog>
{/if}
