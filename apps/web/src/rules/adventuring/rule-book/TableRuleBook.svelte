<script lang="ts">
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { usePanels } from '../../../table/frame/panels.svelte.ts';
  import Unfetched from '../../../ui/Unfetched.svelte';
  import { adventureOf } from '../adventure.ts';
  import RuleBook from './RuleBook.svelte';

  const { close }: { close: () => void } = $props();
  const [top, { topic }] = [useTabletop(), usePanels()];
</script>

{#await adventureOf(top).book()}
  <p class="quiet" role="status">Loading…</p>
{:then { bookOf }}
  <RuleBook book={bookOf(top.table.world)} atTable start={topic} {close} />
{:catch}
  <Unfetched />
{/await}
