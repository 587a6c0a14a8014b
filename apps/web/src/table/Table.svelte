<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import { MapDesk, provideMapDesk } from '../map/board/map-desk.svelte.ts';
  import { provideSelection, Selection } from '../map/selection.svelte.ts';
  import type { Session } from '../shell/connection/session.svelte.ts';
  import { provideTabletop, Tabletop } from '../shell/connection/tabletop.svelte.ts';
  import { upgradeDrafts } from '../ui/draft-store.ts';
  import { provideDraftOwner } from '../ui/drafts.svelte.ts';
  import { faces } from '../ui/faces.svelte.ts';
  import Later from '../ui/Later.svelte';
  import { fetchAhead } from '../ui/lazy.ts';
  import { entriesUnder } from '../ui/storage.ts';
  import MapDialogs from './board/MapDialogs.svelte';
  import { keepChatInReach } from './chat/reach.svelte.ts';
  import { Panels, providePanels } from './frame/panels.svelte.ts';
  import PhoneLayout from './frame/PhoneLayout.svelte';
  import { rememberPapers } from './frame/remember-papers.svelte.ts';
  import { wide } from './frame/screen.ts';
  import ToolDialog from './frame/ToolDialog.svelte';
  import WideLayout from './frame/WideLayout.svelte';
  import { abbreviations } from './glossary/glossary.svelte.ts';
  import Announcer from './help/Announcer.svelte';
  import { hinting } from './help/hinting.svelte.ts';
  import { bindShortcuts } from './help/shortcuts.svelte.ts';
  import { heedNews } from './log/heed-news.svelte.ts';
  import { LogSight, provideLogSight } from './log/log-sight.svelte.ts';
  import { canWrite } from './journal/readers.ts';
  import { provideChoices } from './planning/choices.ts';
  import { GroupChoice } from './planning/group-choice.svelte.ts';
  import { HeroChoice } from './planning/hero-choice.svelte.ts';
  import { provideRuleSet, type RuleSetUi } from './rule-set-ui.ts';
  import Search from './search/Search.svelte';
  import { Bookmark, provideBookmark } from './story/bookmark.svelte.ts';

  /** `children` is a layout other than the usual two. */
  const { session, rules, children }: { session: Session; rules: RuleSetUi; children?: Snippet } =
    $props();

  const top = provideTabletop(untrack(() => new Tabletop(session, rules)));
  provideRuleSet(untrack(() => rules));
  provideDraftOwner(() => session.draftOwner);
  if (canWrite(top)) upgradeDrafts(top.session.pass.table, top.session.draftOwner);
  const unsent = canWrite(top) ? entriesUnder(`typing:${top.session.draftOwner}:`) : [];
  if (unsent.length > 0)
    void import('./journal/together/shared-text.svelte.ts').then(({ resumeTyping }) =>
      resumeTyping(top.session, unsent),
    );
  const selection = provideSelection(new Selection(top));
  const panels = providePanels(new Panels());
  const sight = provideLogSight(new LogSight());
  provideBookmark(new Bookmark());
  provideChoices({ hero: new HeroChoice(top), monsters: new GroupChoice(top, selection) });

  provideMapDesk(new MapDesk());
  faces.comeFrom((face) => session.fetch(`faces/${face}`));

  if (!untrack(() => children)) {
    heedNews(top, panels, sight);
    rememberPapers(panels, top.session);
    keepChatInReach(top, panels);
  }

  $effect(() => (children ? undefined : fetchAhead(rules.Sheet)));
  hinting.watch(top);
  bindShortcuts(panels);

  // Nothing stays selected out of sight, in the scene that was open before.
  const scene = $derived(top.table.scene?.id);
  $effect.pre(() => {
    if (scene) untrack(() => selection.clear());
  });
</script>

<main>
  <h1 class="unseen">{top.table.name}</h1>
  {#if children}{@render children()}{:else if wide.current}<WideLayout />{:else}<PhoneLayout />{/if}
  <Announcer />
</main>

{#if abbreviations.onScreen}<Later load={() => import('./glossary/Meanings.svelte')} quiet />{/if}
<ToolDialog />
<MapDialogs />
{#if panels.building}
  <Later load={rules.Builder} props={{ close: () => (panels.building = false) }} quiet />
{/if}
{#if panels.page}<Later load={() => import('./journal/PageDialog.svelte')} quiet />{/if}
{#if panels.card}<panels.card.Card thing={panels.card.thing} />{/if}

{#if !children}
  <Search />
  {#if top.gm}
    <Later load={() => import('../shell/invitation/WatchReach.svelte')} quiet />
    <Later load={() => import('./story/FollowParty.svelte')} quiet />
  {/if}
{/if}

<style>
  main {
    position: fixed;
    inset: var(--alerts) 0 0;
    overflow: clip;
    background: var(--rock);
  }
</style>
