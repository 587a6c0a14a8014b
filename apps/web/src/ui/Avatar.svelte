<script lang="ts">
  import Art from './Art.svelte';
  import { faceToken } from './art.ts';
  import { faces } from './faces.svelte.ts';

  interface Props {
    who: { art: string; color: number; face?: string | null };
    size?: number;
    /** Fallen, or done for the round. */
    faded?: boolean;
    hidden?: boolean;
  }

  const { who, size = 30, faded = false, hidden = false }: Props = $props();

  const face = $derived(faces.urlOf(who.face));
</script>

<span
  class={{ foe: who.color === 0, faded, hidden }}
  style:width="{size}px"
  style:height="{size}px"
  style:background="var({faceToken(who.color)})"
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

  .hidden {
    border: 1.5px dashed var(--text);
  }

  .faded {
    filter: saturate(0.35) brightness(0.72);
  }
</style>
