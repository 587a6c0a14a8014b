<script lang="ts">
  import { LIMITS } from '@dodeca/protocol';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import { sendOpen } from '../open-table.ts';

  const { close }: { close: () => void } = $props();
  const top = useTabletop();

  let name = $state('');

  async function create(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (await sendOpen(top, { type: 'new-hero', name, art: 'swordwoman' })) close();
  }
</script>

<Dialog bind:open={() => true, close} title="New hero" paper>
  <form onsubmit={create}>
    <input class="field" aria-label="Name" maxlength={LIMITS.nameLength} bind:value={name} />
    <button class="button main">Create hero</button>
  </form>
</Dialog>
