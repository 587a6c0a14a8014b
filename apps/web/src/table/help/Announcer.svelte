<!-- Tells a screen reader what the map, the track and the cards show. -->
<script lang="ts">
  import { type News, plainText } from '@dodeca/protocol';
  import { awaitedOf } from '../../shell/connection/awaited.ts';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';

  const top = useTabletop();

  const KEPT = 12;
  let said = $state.raw<{ id: number; words: string }[]>([]);
  let count = 0;

  function say(sentences: string[]): void {
    said = [...said, ...sentences.map((words) => ({ id: count++, words }))].slice(-KEPT);
  }

  function tell({ phases = [], feed = [] }: News): void {
    // Of the phases that began, only the last has anyone in it.
    const phase = top.phase(phases.at(-1)?.phase ?? null);
    say([
      ...(phase?.mark ? [`Phase ${phase.mark}, ${phase.name}`] : []),
      ...feed.map(({ line }) => plainText(line)),
    ]);
  }

  $effect(() => top.session.watch({ news: tell }));

  const awaited = $derived(awaitedOf(top.session.seen));
</script>

<section class="unseen" aria-label="Announcements" aria-live="polite">
  {#each said as { id, words } (id)}<p>{words}</p>{/each}
  {#key awaited}{#if awaited && !top.prompt}<p>Your move</p>{/if}{/key}
</section>
