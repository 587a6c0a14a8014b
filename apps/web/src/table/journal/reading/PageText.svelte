<!-- A page's text wherever it is read, with the pages that it embeds. -->
<script lang="ts">
  import type { Nesting, PageTextProps } from './page-text.ts';
  import PageBody from './PageBody.svelte';

  const { follow, forPlayers, ...rest }: PageTextProps = $props();
</script>

{#snippet embedded(id: string, section: string, nesting: Nesting)}
  <PageBody {id} {section} {nesting} {follow} {forPlayers} {embedded} />
{/snippet}

<PageBody {...rest} {follow} {forPlayers} {embedded} />
