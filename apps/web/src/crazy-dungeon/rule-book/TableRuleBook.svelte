<script lang="ts">
  import { useTabletop } from '../../session/tabletop.svelte.ts';
  import { worldOf } from '../dungeon.ts';
  import RuleBook from './RuleBook.svelte';

  const { close }: { close: () => void } = $props();
  const top = useTabletop();
  const options = $derived(worldOf(top).options);
</script>

<RuleBook {options} {close} />
