<!-- Opens a rule book away from any table. -->
<script lang="ts">
  import type { Book } from '@dodeca/adventuring/public';
  import BookOpen from '@lucide/svelte/icons/book-open';
  import { server } from '../shell/connection/server.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Menu from '../ui/Menu.svelte';
  import Unfetched from '../ui/Unfetched.svelte';
  import type { AdventureUi } from './adventuring/adventure.ts';
  import RuleBook from './adventuring/rule-book/RuleBook.svelte';
  import { ruleBookTool } from './adventuring/rule-book/tool.ts';
  import { GAMES } from './rule-sets.ts';

  const { name, width } = ruleBookTool;

  type Game = () => Promise<AdventureUi>;

  let open = $state.raw<Game | null>(null);

  const items = $derived(
    (server.info?.ruleSets ?? []).flatMap(({ id, name, tagline }) => {
      const game = GAMES[id];
      return game ? { label: name, detail: tagline, choose: () => (open = game) } : [];
    }),
  );

  const fetchBook = async (game: Game): Promise<Book> => (await (await game()).book()).bookOf(null);

  function close(): void {
    open = null;
  }
</script>

<div>
  <Menu label={name} class="button" {items}>
    {#snippet trigger()}<BookOpen size={18} /> <span>{name}</span>{/snippet}
  </Menu>
</div>

{#if open}
  <Dialog bind:open={() => true, close} title={name} paper {width}>
    {#await fetchBook(open)}
      <p class="quiet" role="status">Loading…</p>
    {:then book}
      <RuleBook {book} atTable={false} {close} />
    {:catch}
      <Unfetched />
    {/await}
  </Dialog>
{/if}

<style>
  div {
    margin: 0 var(--space-2) 0 auto;
  }

  /* A phone's header has room for the icon alone. */
  @media (max-width: 479px) {
    span {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
</style>
