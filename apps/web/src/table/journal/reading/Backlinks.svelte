<script lang="ts">
  import { compareNames } from '@dodeca/protocol';
  import { untrack } from 'svelte';
  import Rule from '../../../ui/Rule.svelte';
  import { usePageContext } from '../fetching.svelte.ts';
  import { useJournal } from '../journal.svelte.ts';

  const { follow, ...given }: { id: string; follow: (page: string) => void } = $props();
  const [journal, context] = [useJournal(), usePageContext(untrack(() => given.id))];

  let most = $state(20);

  const pages = $derived(
    (context()?.backlinks ?? [])
      .map((id) => ({ id, title: journal.page(id)?.title ?? '' }))
      .filter(({ title }) => title)
      .sort((a, b) => compareNames(a.title, b.title)),
  );
</script>

{#if pages.length > 0}
  <Rule title="Linked from" />
  <div role="group" aria-label="Linked from">
    {#each pages.slice(0, most) as { id, title } (id)}
      <button class="button" onclick={() => follow(id)}>
        <span class="clipped">{title}</span>
      </button>
    {/each}
    {#if pages.length > most}
      <button class="button bare" onclick={() => (most += 100)}>{pages.length - most} more</button>
    {/if}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  button {
    max-width: 100%;
  }
</style>
