<script lang="ts">
  import { useTabletop } from '../connection/tabletop.svelte.ts';
  import Export from './Export.svelte';

  const { close }: { close: () => void } = $props();
  const { session } = useTabletop();
</script>

<Export {session} {close} />
