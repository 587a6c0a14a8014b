<!-- What can be done with the journal as a whole. -->
<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import type { MenuItem } from '../../ui/menu-item.ts';
  import Menu from '../../ui/Menu.svelte';

  /** `first` are the panel's own. */
  const { first = [] }: { first?: MenuItem[] } = $props();

  const items = $derived<MenuItem[]>([...first]);
</script>

<Menu label="Journal menu" class="button bare square" {items} listed>
  {#snippet trigger()}<Ellipsis size={18} />{/snippet}
</Menu>
