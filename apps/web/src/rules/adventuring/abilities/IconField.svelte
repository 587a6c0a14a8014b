<script lang="ts">
  import { titled } from '@dodeca/adventuring/public';
  import Select from '../forms/Select.svelte';
  import { ICONS } from './examples.ts';

  let { art = $bindable() }: { art: string | undefined } = $props();

  /** A file or a built-in monster may have one that is not listed. */
  const icons = $derived(
    art === undefined || ICONS.some((each) => each.art === art)
      ? ICONS
      : [...ICONS, { art, name: titled(art.replaceAll('-', ' ')) }],
  );
</script>

<Select
  label="Icon"
  bind:value={art}
  choices={[[undefined, 'Plain'], ...icons.map((each) => [each.art, each.name] as const)]}
/>
