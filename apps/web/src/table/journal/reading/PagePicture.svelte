<script lang="ts">
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { attachmentUrl, pictureUrl } from '../pictures.ts';

  interface Props {
    /** Its id, or with a folder, the name of its file. */
    source: string;
    folder?: string;
    /** What it shows, and after a bar its width. */
    words: string;
  }

  const props: Props = $props();
  const { session } = useTabletop();

  const source = $derived(props.source);
  const folder = $derived(props.folder);
  const [, alt = '', width] = $derived(
    /^(.*?)(?:(?:^|\\?\|)(\d+)(?:x\d+)?)?$/s.exec(props.words) ?? [],
  );
</script>

{#await folder === undefined ? pictureUrl(session, source) : attachmentUrl(session, source, folder) then url}
  {#if url}<img src={url} {alt} {width} />
  {:else if folder === undefined}<em>(The picture could not be fetched.)</em>
  {:else}<em>(No picture is called “{source}”.)</em>{/if}
{/await}

<style>
  img {
    display: block;
    max-width: 100%;
    max-height: 70dvh;
    margin: auto;
    border-radius: var(--radius-md);
    object-fit: contain;
  }
</style>
