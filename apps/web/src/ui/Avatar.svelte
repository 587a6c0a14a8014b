<script lang="ts">
  import type { Side } from '@dodeca/protocol';
  import Art from './Art.svelte';
  import { faceToken } from './art.ts';
  import { faces } from './faces.svelte.ts';

  interface Props {
    who: { art: string; color: number; side?: Side; face?: string | null };
    size?: number;
    /** Fallen, or done for the round. */
    faded?: boolean;
    hidden?: boolean;
  }

  const { who, size = 30, faded = false, hidden = false }: Props = $props();

  const face = $derived(faces.urlOf(who.face));
</script>

<span
  class={[{ foe: who.color === 0, faded, hidden }, who.side]}
  style:width="{size}px"
  style:height="{size}px"
  style:background="var({faceToken(who.color, who.side)})"
>
  {#if face}<img src={face} alt="" />{:else}<Art
      art={who.art}
      size={Math.round(size * 0.66)}
    />{/if}
</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    border: 1.5px solid #f5ecd9cc;
    border-radius: 50%;
    color: var(--paper);
  }

  img {
    width: 100%;
    border-radius: 50%;
  }

  .foe {
    border-color: #d9705c;
  }

  .allies,
  .neutral {
    position: relative;
    border-color: var(--mark);
  }

  /* A shield or a diamond, as on the map. */
  .allies::after,
  .neutral::after {
    content: '';
    position: absolute;
    top: -3px;
    left: -3px;
    width: max(10px, 36%);
    aspect-ratio: 1;
    background: var(--mark);
    clip-path: var(--shape);
  }

  .allies {
    --mark: var(--ally);
    --shape: polygon(8% 0, 92% 0, 92% 58%, 50% 100%, 8% 58%);
  }

  .neutral {
    --mark: var(--neutral);
    --shape: polygon(50% 0, 100% 50%, 50% 100%, 0 50%);
  }

  .hidden {
    border: 1.5px dashed var(--text);
  }

  .faded {
    filter: saturate(0.35) brightness(0.72);
  }
</style>
