<!-- A link to a page, to something at the table, or to a page that its author may yet write. -->
<script lang="ts">
  import { filedAt, withoutEnding } from '@dodeca/journal';
  import type { Snippet } from 'svelte';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { usePanels } from '../../frame/panels.svelte.ts';
  import type { Destination, LinkSite } from '../addresses.ts';
  import { canWrite } from '../readers.ts';
  import { useThings } from '../things.svelte.ts';

  interface Props {
    destination: Destination;
    site: LinkSite;
    children: Snippet;
  }

  const { destination: place, site, children }: Props = $props();
  const [top, panels, things] = [useTabletop(), usePanels(), useThings()];

  function write(target: string): void {
    const { title, folder } = filedAt(withoutEnding(target));
    panels.writePage({ title, folder: folder && !folder.startsWith('.') ? folder : site.folder });
  }

  const follow = $derived.by((): (() => unknown) | null => {
    if (place.to === 'page') return () => site.follow(place.id, place.anchor);
    if (place.to === 'thing') return () => things.open(place.thing);
    if (place.to === 'spot') return () => things.goTo(place);
    const canBeMade = place.to === 'nothing' && site.journal.loaded && site.own && canWrite(top);
    return canBeMade ? () => write(place.target) : null;
  });
  const title = $derived(
    place.to === 'nothing'
      ? 'There is no such page yet. Press to write it.'
      : place.to === 'page'
        ? site.journal.page(place.id)?.title
        : undefined,
  );
</script>

<!-- Not a button, which could not break across lines. -->
{#if follow}<span
    role="link"
    tabindex="0"
    class={place.to}
    {title}
    onclick={follow}
    onkeydown={(event) => {
      if (event.key !== 'Enter') return;
      event.preventDefault();
      follow();
    }}
  >
    {@render children()}
  </span>{:else}{@render children()}{/if}

<style>
  span {
    color: var(--ink-good);
    font-weight: 600;
    text-decoration: underline;
    text-underline-offset: 3px;
    cursor: pointer;
  }

  .thing,
  .spot {
    padding: 1px 4px;
    border-radius: var(--radius-sm);
    background: var(--paper-2);
    box-decoration-break: clone;
  }

  .nothing {
    color: var(--ink-2);
    font-weight: inherit;
    text-decoration-style: dashed;
  }
</style>
