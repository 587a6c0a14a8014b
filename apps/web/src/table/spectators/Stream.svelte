<!-- For a broadcast or a television: nothing to press, large type, and a camera that follows. -->
<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import { followAction } from '../../map/board/follow-action.svelte.ts';
  import { useMapDesk } from '../../map/board/map-desk.svelte.ts';
  import { showFor } from '../../map/board/motion.svelte.ts';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Avatar from '../../ui/Avatar.svelte';
  import Board from '../board/Board.svelte';
  import HealthBar from '../creatures/HealthBar.svelte';
  import { latestEntries } from '../log/latest.ts';
  import Log from '../log/Log.svelte';
  import Speech from '../log/Speech.svelte';
  import PageText from '../journal/reading/PageText.svelte';
  import FightTrack from '../round/FightTrack.svelte';
  import EnableSound from '../sound/EnableSound.svelte';
  import { shrinkToFit } from './shrink-to-fit.ts';

  const top = useTabletop();
  const { session } = top;

  /** The panels are laid out for this size, and grow with the screen. */
  const DESIGN = { width: 1100, height: 660 };
  const HANDOUT_MS = 20_000;

  let [width, height] = $state([0, 0]);
  const shown = new SvelteMap<string, string>();

  const scale = $derived(Math.min(width / DESIGN.width, height / DESIGN.height) || 1);
  const { feed, gallery } = $derived(session.seen);
  const latest = $derived(latestEntries(top));
  const handoutId = $derived(shown.get('handout') ?? '');
  const handout = $derived(top.table.handouts[handoutId]);
  const talk = $derived(
    [
      ...feed.entries.slice(-8),
      ...(gallery?.chat === 'shown' ? gallery.remarks.filter((remark) => remark.shown) : []),
    ]
      .filter((entry) => entry.speech && !entry.card && !latest.includes(entry))
      .sort((a, b) => a.at - b.at)
      .slice(-3),
  );

  followAction(top, useMapDesk());

  $effect(() =>
    session.watch({
      news(news) {
        for (const entry of news.feed ?? [])
          if (entry.handout) showFor(shown, 'handout', entry.handout, HANDOUT_MS);
      },
    }),
  );
</script>

<div class="stream" bind:clientWidth={width} bind:clientHeight={height}>
  <div class="map" inert style:zoom={scale}>
    <Board inset={{ top: 110, right: 370, bottom: 90, left: 16 }} />
  </div>
  <div class="frame" style:zoom={scale}>
    <div class="top">
      {#if top.fight}
        <FightTrack fight={top.fight} />
      {:else}
        <h2 class="floating clipped">
          {top.table.name}
          <small class="quiet">
            {[top.table.scene?.name, top.table.group].filter(Boolean).join(' · ')}
          </small>
        </h2>
      {/if}
    </div>
    <div class="middle">
      <EnableSound />
      {#if handout}
        <article class="paper" inert {@attach shrinkToFit}>
          <div>
            <h2>{handout.title}</h2>
            {#key handoutId}<PageText id={handoutId} />{/key}
          </div>
        </article>
      {/if}
    </div>
    <aside inert {@attach shrinkToFit}>
      <div class="column">
        {#if latest.length > 0}<div class="floating"><Log latest /></div>{/if}
        {#if talk.length > 0}
          <div class="floating talk">
            {#each talk as { id, speech, at } (id)}{#if speech}<Speech {speech} {at} />{/if}{/each}
          </div>
        {/if}
      </div>
    </aside>
    <ul aria-label="The party">
      {#each top.heroes as creature (creature.id)}
        <li class="floating">
          <Avatar who={creature} size={42} faded={creature.footing !== 'standing'} />
          <div><span class="display clipped">{creature.name}</span><HealthBar {creature} /></div>
        </li>
      {/each}
    </ul>
  </div>
</div>

<style>
  .stream,
  .map,
  .frame {
    position: absolute;
    inset: 0;
  }

  .stream {
    cursor: none;
  }

  .frame {
    display: grid;
    grid-template:
      'top top' auto 'middle side' minmax(0, 1fr) 'party party' auto / minmax(0, 1fr)
      350px;
    gap: var(--space-3);
    padding: 14px;
    pointer-events: none;
  }

  .top {
    grid-area: top;
    min-width: 0;
  }

  .top h2 {
    width: fit-content;
    max-width: 100%;
    padding: var(--space-4) var(--space-5);
    font-size: var(--text-2xl);
  }

  small {
    margin-left: var(--space-2);
    font-size: var(--text-lg);
  }

  .middle,
  aside {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    min-height: 0;
  }

  .middle {
    align-items: start;
  }

  article {
    align-self: center;
    max-width: 560px;
    padding: var(--space-6);
    overflow: hidden;
    border-radius: var(--radius-xl);
    box-shadow: var(--shadow-float);
  }

  /* The box is scaled with the screen, so a share of the screen's height would count that twice. */
  article.paper :global(img) {
    max-height: 330px;
  }

  article h2 {
    margin-bottom: var(--space-3);
    font-size: var(--text-2xl);
  }

  aside {
    grid-area: side;
    overflow: hidden;
  }

  .column {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    gap: var(--space-2);
  }

  .column > div {
    overflow: hidden;
    box-shadow: none;
  }

  .talk {
    margin-top: auto;
    padding: var(--space-2) 0;
    font-size: var(--text-base);
  }

  ul,
  li {
    display: flex;
    gap: var(--space-2);
  }

  ul {
    flex-wrap: wrap;
    grid-area: party;
  }

  li {
    flex: 1 1 150px;
    align-items: center;
    max-width: 220px;
    padding: 10px 14px 10px 10px;
  }

  li div {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    font-size: var(--text-lg);
  }

  aside :global(.entry-tool) {
    display: none;
  }
</style>
