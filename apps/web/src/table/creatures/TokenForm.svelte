<!-- A token's picture and size. -->
<script lang="ts">
  import { MAP_LIMITS, PICTURE_TYPES } from '@dodeca/maps';
  import ImageUp from '@lucide/svelte/icons/image-up';
  import { useMapDesk } from '../../map/board/map-desk.svelte.ts';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Progress from '../../shell/uploads/Progress.svelte';
  import { Uploads } from '../../shell/uploads/uploads.svelte.ts';
  import Avatar from '../../ui/Avatar.svelte';
  import FilePick from '../../ui/FilePick.svelte';
  import Warning from '../../ui/Warning.svelte';
  import { listOf } from '../../ui/words.ts';

  const { close }: { close: () => void } = $props();
  const [top, desk] = [useTabletop(), useMapDesk()];

  const uploads = new Uploads();
  let problem = $state<string | null>(null);

  const dressed = $derived(top.creatures(desk.dressing));
  const creatures = $derived(dressed.map(({ id }) => id));
  const [first] = $derived(dressed);

  async function upload(file: File): Promise<void> {
    // The form may be closed, or opened for others, before the picture is in.
    const [{ api, pass }, wearers] = [top.session, creatures];
    const reply = await uploads.send(file, (options) => api.uploadFace(pass, file, options));
    problem = reply?.ok === false ? reply.reason : null;
    if (reply?.ok) await top.send({ type: 'set-face', creatures: wearers, face: reply.body.id });
  }
</script>

<section>
  <h2 class="display">{listOf(dressed.map(({ name }) => name))}</h2>
  <div>
    {#if first}<Avatar who={first} size={64} />{/if}
    <FilePick accept={PICTURE_TYPES} take={(file: File) => void upload(file)}>
      <ImageUp size={16} />
      Upload a picture
    </FilePick>
    {#if first?.face}<button
        class="button bare"
        onclick={() => top.send({ type: 'set-face', creatures, face: null })}
      >
        Remove
      </button>{/if}
  </div>
  <Progress {uploads} />
  {#if problem}<Warning alert>{problem}</Warning>{/if}
  {#if top.gm}
    <div role="group" aria-label="Size in cells">
      {#each { length: MAP_LIMITS.tokenSize }, index (index)}
        {const size = index + 1}
        <button
          class="choice"
          aria-pressed={first?.size === size}
          onclick={() => top.send({ type: 'resize', creatures, size })}
        >
          {size} × {size}
        </button>
      {/each}
    </div>
  {/if}
  <button class="button" onclick={close}>Done</button>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
  }
  h2 {
    padding-right: var(--space-6);
    font-size: var(--text-xl);
  }
  div {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  .choice {
    flex: 1;
    min-height: var(--touch);
    font-weight: 700;
    text-align: center;
  }
</style>
