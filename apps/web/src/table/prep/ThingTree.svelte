<!-- Things to tick, by kind and folder. A long branch starts folded. -->
<script lang="ts" generics="Thing extends PrepThing">
  import type { PrepNouns, PrepThing } from '@dodeca/protocol';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Folder from '@lucide/svelte/icons/folder';
  import type { Snippet } from 'svelte';
  import { SvelteMap } from 'svelte/reactivity';
  import Tick from '../../ui/Tick.svelte';
  import { type Branch, treeOf } from './tree.ts';

  interface Props {
    label: string;
    nouns: PrepNouns;
    things: Thing[];
    isOn: (thing: Thing) => boolean;
    set: (things: Thing[], on: boolean) => void;
    /** A branch with one of these in it starts open. */
    needsLook?: (thing: Thing) => boolean;
    /** Goes under a thing's name. */
    more?: Snippet<[Thing]>;
  }

  const { label, nouns, things, isOn, set, needsLook, more }: Props = $props();

  const uid = $props.id();
  const [SHORT, AT_ONCE] = [8, 100];

  const tree = $derived(treeOf(nouns, things));
  /** How many things each branch shows, once that has been asked for. */
  const shown = new SvelteMap<string, number>();

  const startsOpen = ({ all, things, folders }: Branch<Thing>): boolean =>
    things.length + folders.length <= SHORT || all.some((each) => needsLook?.(each));
</script>

{#snippet branch(each: Branch<Thing>, isFolder: boolean)}
  {const count = $derived(each.all.filter(isOn).length)}
  {const isAll = $derived(count === each.all.length)}
  {const most = $derived(shown.get(each.id) ?? (startsOpen(each) ? AT_ONCE : 0))}
  <li>
    <div class="head">
      <button
        class="row"
        role="checkbox"
        aria-checked={isAll || (count > 0 && 'mixed')}
        aria-label={isFolder ? `Folder ${each.name}` : `All ${each.name.toLowerCase()}`}
        onclick={() => set(each.all, !isAll)}
      >
        <Tick on={isAll} />
        {#if isFolder}<Folder size={16} />{/if}
        <b class="clipped">{each.name}</b>
        <small class="quiet">{count} of {each.all.length}</small>
      </button>
      <button
        class="button bare square"
        aria-expanded={most > 0}
        aria-label="List of {each.name}"
        onclick={() => shown.set(each.id, most > 0 ? 0 : AT_ONCE)}
      >
        {#if most > 0}<ChevronDown size={18} />{:else}<ChevronRight size={18} />{/if}
      </button>
    </div>
    {#if most > 0}
      <ul class="inside" aria-label={each.name}>
        {#each each.folders.slice(0, most) as folder (folder.id)}{@render branch(
            folder,
            true,
          )}{/each}
        {#each each.things.slice(0, most) as thing (thing.key)}
          <li>
            <button
              class="row"
              role="checkbox"
              aria-checked={isOn(thing)}
              aria-label={thing.name || 'Untitled'}
              aria-describedby="{uid}-{thing.key}"
              onclick={() => set([thing], !isOn(thing))}
            >
              <Tick on={isOn(thing)} />
              <span>
                {thing.name || 'Untitled'}
                <span class="more" id="{uid}-{thing.key}">{@render more?.(thing)}</span>
              </span>
            </button>
          </li>
        {/each}
        {#if Math.max(each.things.length, each.folders.length) > most}
          <li>
            <button class="button bare" onclick={() => shown.set(each.id, most + AT_ONCE)}>
              Show more
            </button>
          </li>
        {/if}
      </ul>
    {/if}
  </li>
{/snippet}

<ul aria-label={label}>
  {#each tree as kind (kind.id)}{@render branch(kind, false)}{/each}
</ul>

<style>
  .head,
  .row {
    display: flex;
    align-items: center;
  }

  .row {
    gap: var(--space-2);
    width: 100%;
    min-width: 0;
    min-height: var(--touch);
    padding: var(--space-1) 6px;
    border-radius: var(--radius-md);
    overflow-wrap: anywhere;
  }

  .row:hover {
    background: var(--hover);
  }

  .row :global(svg),
  small {
    flex: none;
  }

  small {
    font-size: var(--text-sm);
  }

  .inside {
    margin-left: var(--space-4);
    border-left: 1px solid var(--line);
    padding-left: 2px;
  }

  .more {
    display: grid;
    color: var(--text-2);
    font-size: var(--text-sm);
  }
</style>
