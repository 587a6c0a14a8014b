<!-- The scenes, under the pages that are pinned to the open one. -->
<script lang="ts">
  import Scenes from '../../map/scenes/Scenes.svelte';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import PinnedPages from '../journal/PinnedPages.svelte';

  const top = useTabletop();
</script>

{#if top.table.scene}<PinnedPages thing={{ kind: 'scene', id: top.table.scene.id }} />{/if}
<Scenes />
