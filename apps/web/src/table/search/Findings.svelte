<!-- What the search has found. The focus stays in its field, which steers this list. -->
<script lang="ts">
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import { tick } from 'svelte';
  import { on } from 'svelte/events';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import type { MenuItem } from '../../ui/menu-item.ts';
  import { usePanels } from '../frame/panels.svelte.ts';
  import { type Entry, useJournal } from '../journal/journal.svelte.ts';
  import { usePageSearch } from '../journal/list/searching.svelte.ts';
  import { type RuleFinder, useRuleSet } from '../rule-set-ui.ts';
  import { useAllCommands } from './commands.ts';
  import { markerIn } from './marker.svelte.ts';
  import { matching } from '../../ui/ranking.ts';
  import { useThings } from './things.svelte.ts';

  const { query, field }: { query: string; field: HTMLInputElement } = $props();
  const [top, panels, commands, things] = [
    useTabletop(),
    usePanels(),
    useAllCommands(),
    useThings(),
  ];

  const MOST = 60;
  /** So many rules that only mention the words come before the pages that do. */
  const RULES_FIRST = 5;

  let findRules = $state.raw<RuleFinder | null>(null);
  void useRuleSet()
    .ruleFinder?.()
    .catch((): RuleFinder => () => [])
    .then((finder) => (findRules = finder));

  const typed = $derived(query.trim());
  const [journal, pages] = [useJournal(), usePageSearch(() => typed)];

  const pageItem = ([id, { title }]: Entry, detail: string): MenuItem => ({
    id,
    label: title,
    detail,
    icon: ScrollText,
    choose: () => panels.openPage(id),
  });

  const found = $derived.by(() => {
    if (!typed) return commands();
    const titled = pages.titled.slice(0, MOST);
    const byTitle = titled
      .filter(([id]) => !things.hasPinOf(id))
      .map((entry) => pageItem(entry, entry[1].folder ? `Page in ${entry[1].folder}` : 'Page'));
    const byText = pages.hits
      .filter(({ page }) => !titled.some(([id]) => id === page))
      .map(({ entry, excerpt }) => pageItem(entry, excerpt));
    // A rule or a page that has the words only in its text comes after all that has them in its name.
    const rules = findRules?.(top, panels, typed) ?? [];
    const named = matching([...commands(), ...things.all(), ...byTitle, ...rules], typed);
    return [...new Set([...named, ...rules.slice(0, RULES_FIRST), ...byText, ...rules])];
  });
  const shown = $derived(found.slice(0, MOST));

  const marker = markerIn({
    typed: () => typed,
    answers: () =>
      [findRules, things.otherScenes === 'known', journal.loaded, pages.hits[0]].filter(Boolean)
        .length,
    shown: () => shown,
  });
  const { place } = $derived(marker);

  /** Once the dialog has given the focus back, so that the command can take it. */
  async function take(item: MenuItem | undefined): Promise<void> {
    if (!item) return;
    panels.searching = false;
    await tick();
    item.choose();
  }

  $effect(() =>
    on(field, 'keydown', (event) => {
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (step) marker.move(step);
      else if (event.key === 'Enter') void take(shown[place]);
      else return;
      event.preventDefault();
    }),
  );

  $effect(() => {
    const option = shown[place] && document.getElementById(`finding-${place}`);
    field.setAttribute('aria-activedescendant', option?.id ?? '');
    option?.scrollIntoView({ block: 'nearest' });
  });
</script>

<ul id="findings" role="listbox" aria-label="Findings" tabindex="-1">
  {#each shown as item, at (at)}
    <!-- svelte-ignore a11y_click_events_have_key_events (the field has the keys) -->
    <li id="finding-{at}" role="option" aria-selected={at === place} onclick={() => take(item)}>
      <i>
        {#if item.icon}<item.icon size={18} />{/if}
      </i>
      <b class="clipped">{item.label}</b>
      <small class="quiet clipped">{item.detail}</small>
      {#if item.keys}<kbd>{item.keys}</kbd>{/if}
    </li>
  {/each}
</ul>
<p class="quiet" role="status">
  {#if place < 0}
    What was marked is no longer there. Choose again.
  {:else if typed && things.otherScenes === 'unknown'}
    The other scenes could not be searched.
  {:else if typed && (!findRules || things.otherScenes === 'asked' || pages.texts === 'asked')}
    Still looking…
  {:else if found.length === 0}
    Nothing has all of those words. Try fewer, or the start of one.
  {:else if found.length > MOST}
    {found.length - MOST} more. Type on to narrow them down.
  {/if}
</p>

<style>
  ul {
    overflow-y: auto;
  }

  li {
    display: flex;
    align-items: center;
    gap: 10px;
    height: var(--touch);
    padding: 0 10px;
    border-radius: var(--radius-md);
    cursor: pointer;
  }

  li:hover {
    background: var(--raised);
  }

  li[aria-selected='true'] {
    background: var(--gold-wash);
    box-shadow: inset 0 0 0 1.5px var(--gold);
  }

  i {
    display: grid;
    flex: 0 0 18px;
    color: var(--text-2);
  }

  small {
    flex: 1 1 0;
  }

  p {
    padding: var(--space-2) 10px;
  }

  p:empty {
    padding: 0;
  }
</style>
