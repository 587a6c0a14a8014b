<!-- A monster in a list, in any game. -->
<script lang="ts">
  import type { Authored } from '@dodeca/adventuring/public';
  import type { Snippet } from 'svelte';
  import Explained from '../../../table/glossary/Explained.svelte';
  import PinnedPages from '../../../table/journal/PinnedPages.svelte';
  import Avatar from '../../../ui/Avatar.svelte';
  import WhenNear from '../../../ui/WhenNear.svelte';

  interface Props {
    /** In the bestiary. */
    id: string | undefined;
    monster: Authored;
    art: string;
    numbers: { name: string; short: string; value: number | string }[];
    /** Under its name. */
    kind: Snippet;
    /** Paragraphs of spans, under its numbers. */
    deeds: Snippet;
    /** It sits at the top right, and `more` at the bottom right. */
    children: Snippet;
    more: Snippet | undefined;
  }

  const { id, monster, art, numbers, kind, deeds, children, more }: Props = $props();
</script>

<li>
  <div class="top">
    <WhenNear size={44}>
      <Avatar who={{ art, color: 0 }} size={44} />
    </WhenNear>
    <div class="title">
      <h3>{monster.name}</h3>
      <small>{@render kind()}</small>
    </div>
    {@render children()}
  </div>
  {#if monster.flavour}<small class="quiet">{monster.flavour}</small>{/if}
  {#if monster.alias}<small class="alias">Players see “{monster.alias}”</small>{/if}
  <div class="foot">
    <div class="figures">
      <dl>
        {#each numbers as { name, short, value } (name)}
          <div>
            <dt><Explained text={short} /></dt>
            <dd><Explained text={String(value)} /></dd>
          </div>
        {/each}
      </dl>
      {@render deeds()}
    </div>
    {@render more?.()}
  </div>
  {#if id}<PinnedPages thing={{ kind: 'monster', id }} />{/if}
</li>

<style>
  li {
    display: grid;
    align-content: start;
    gap: 6px;
    padding: 10px;
    border-radius: var(--radius-lg);
    background: var(--raised);
    overflow-wrap: anywhere;
  }

  .top,
  .foot {
    display: flex;
    align-items: center;
    gap: 10px;
  }

  .foot {
    align-items: end;
    gap: 0;
  }

  .title,
  .figures {
    display: grid;
    flex: 1;
    gap: 2px;
    min-width: 0;
  }

  h3 {
    font-size: var(--text-base);
  }

  small,
  .figures {
    font-size: var(--text-xs);
  }

  .alias {
    color: var(--warn);
  }

  dl,
  .figures :global(p) {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 9px;
    margin-top: 2px;
  }

  dl div,
  .figures :global(p > span) {
    display: flex;
    align-items: baseline;
    gap: 4px;
  }

  .figures :global(p > span) {
    flex-wrap: wrap;
  }

  dt {
    color: var(--text-3);
  }

  dd {
    font-size: var(--text-sm);
    font-weight: 700;
  }
</style>
