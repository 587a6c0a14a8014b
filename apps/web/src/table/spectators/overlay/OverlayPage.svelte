<!-- Where an overlay's link is put together. The preview is the overlay itself, so it has no secrets. -->
<script lang="ts">
  import { linkPaths } from '@dodeca/protocol';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import CopyLink from '../../../shell/invitation/CopyLink.svelte';
  import { fullLink } from '../../../shell/invitation/full-link.ts';
  import { underBase } from '../../../ui/base.ts';
  import Page from '../../../ui/Page.svelte';
  import Tick from '../../../ui/Tick.svelte';
  import { PART_IDS, PARTS } from './parts.ts';

  const top = useTabletop();
  const { pass } = top.session;

  /** The size of the source that the preview stands for. */
  const SOURCE = { width: 800, height: 450 };

  const shown = $state({ round: true, roll: true, health: true });
  let width = $state(0);

  const path = $derived(
    linkPaths.overlay(
      pass.table,
      top.gm?.links.spectator ?? pass.key,
      PART_IDS.filter((part) => !shown[part]),
    ),
  );
</script>

<Page title="Stream overlay">
  <p class="quiet">
    Add this link to OBS as a browser source. Its ground is transparent, and it shows what
    spectators see, after their delay.
  </p>
  <div class="parts" role="group" aria-label="What it shows">
    {#each PART_IDS as part (part)}
      <button
        role="checkbox"
        aria-checked={shown[part]}
        onclick={() => (shown[part] = !shown[part])}
      >
        <Tick on={shown[part]} />
        {PARTS[part]}
      </button>
    {/each}
  </div>
  <CopyLink label="Overlay link" link={fullLink(path)} main />
  <div class="preview" inert bind:clientWidth={width}>
    <!-- A frame whose address changes would add to the browser's history. -->
    {#key path}
      <iframe title="Preview" src={underBase(path)} {...SOURCE} style:scale={width / SOURCE.width}
      ></iframe>
    {/key}
  </div>
  <p class="quiet">The round shows during a fight, and a roll once there has been one.</p>
</Page>

<style>
  .parts,
  button {
    display: flex;
    align-items: center;
  }

  .parts {
    flex-wrap: wrap;
    column-gap: var(--space-5);
  }

  button {
    gap: var(--space-2);
    min-height: var(--touch);
  }

  .preview {
    position: relative;
    aspect-ratio: 16 / 9;
    overflow: hidden;
    border-radius: var(--radius-md);
    background: repeating-conic-gradient(#8d8794 0 25%, #a9a3b0 0 50%) 0 0 / 24px 24px;
  }

  iframe {
    position: absolute;
    border: 0;
    transform-origin: 0 0;

    /* A frame whose scheme differs from its page's is given an opaque ground. */
    color-scheme: light;
  }
</style>
