<script lang="ts">
  import { useTabletop } from '../session/tabletop.svelte.ts';
  import Keeping from './Keeping.svelte';

  const { close }: { close: () => void } = $props();
  const { session } = useTabletop();
</script>

<Keeping {session} {close} />
