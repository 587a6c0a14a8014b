<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    accept?: string;
    /** A folder is picked, and gives all the files under it. */
    folder?: boolean;
    take?: (file: File) => void;
    /** Instead of `take`, lets several be picked. */
    takeAll?: (files: File[]) => void;
    children: Snippet;
  }

  const { accept, folder = false, take, takeAll, children }: Props = $props();

  function picked({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const files = [...(input.files ?? [])];
    input.value = '';
    if (files[0]) take?.(files[0]);
    takeAll?.(files);
  }
</script>

<label class="button">
  {@render children()}
  <input
    class="unseen"
    type="file"
    {accept}
    multiple={takeAll !== undefined}
    webkitdirectory={folder}
    onchange={picked}
  />
</label>

<style>
  label {
    position: relative;
    cursor: pointer;
  }
  label:has(:focus-visible) {
    box-shadow: var(--focus-ring);
  }
</style>
