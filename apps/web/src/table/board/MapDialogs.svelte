<script lang="ts">
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Later from '../../ui/Later.svelte';
  import { useMapDesk } from '../../map/board/map-desk.svelte.ts';

  const [top, desk] = [useTabletop(), useMapDesk()];

  const masked = $derived(top.table.creatures[desk.masking ?? '']);

  const closeNote = (): void => void (desk.note = null);
  const closeLabel = (): void => void (desk.labelling = null);
  const closeToken = (): void => void (desk.dressing = []);
  const closeAlias = (): void => void (desk.masking = null);
</script>

{#if desk.note}
  <Dialog bind:open={() => true, closeNote} title="GM note" width={600}>
    <Later
      load={() => import('../../map/board/NoteForm.svelte')}
      props={{ note: desk.note, close: closeNote }}
    />
  </Dialog>
{:else if desk.labelling}
  <Dialog bind:open={() => true, closeLabel} title="Label">
    <Later
      load={() => import('../../map/board/LabelForm.svelte')}
      props={{ draw: desk.labelling, close: closeLabel }}
    />
  </Dialog>
{:else if desk.dressing.length > 0}
  <Dialog bind:open={() => true, closeToken} title="Token">
    <Later load={() => import('../creatures/TokenForm.svelte')} props={{ close: closeToken }} />
  </Dialog>
{:else if masked}
  <Dialog bind:open={() => true, closeAlias} title="Alias">
    <Later
      load={() => import('../creatures/Alias.svelte')}
      props={{ creature: masked, close: closeAlias }}
    />
  </Dialog>
{:else if desk.listing}
  <Dialog bind:open={desk.listing} title="Scenes">
    <Later load={() => import('../../map/scenes/Scenes.svelte')} />
  </Dialog>
{/if}

{#if top.gm}
  <Later load={() => import('../../map/scenes/MapDrop.svelte')} quiet />
{/if}
