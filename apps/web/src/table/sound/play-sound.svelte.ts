import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { awaitedOf } from '../../shell/connection/awaited.ts';
import { Session } from '../../shell/connection/session.svelte.ts';
import { isOfView } from '../../shell/connection/tabletop.svelte.ts';
import { speaker } from './speaker.svelte.ts';
/** Plays a table's music and chimes for as long as the calling component lives. */
export function playSound(session: Session): void {
  const playing = $derived(
    session.seen.status.is === 'ended' ? undefined : session.seen.table?.playing,
  );
  const awaited = $derived(awaitedOf(session.seen));
  const fetch = (track: string): Promise<Blob | null> => session.fetch(`tracks/${track}`);

  $effect(() => {
    const begun = Object.entries(playing ?? {}).map(
      ([track, since]) => [track, since - session.client.clockAhead] as const,
    );
    untrack(() => speaker.play(Object.fromEntries(begun), fetch));
  });

  // A wait that is found by turning to another group is no news.
  const group = $derived(session.group);
  let before: string | undefined;
  $effect(() => {
    const turned = group && before && group !== before;
    before = group;
    if (awaited !== null && !turned) untrack(() => speaker.chime('your-move'));
  });

  $effect(() => {
    const stops = [
      on(window, 'click', () => speaker.wake()),
      on(window, 'keyup', () => speaker.wake()),
      session.watch({
        news({ feed = [] }) {
          if (feed.some((entry) => entry.card && isOfView(entry, session.seen.table)))
            speaker.chime('dice');
        },
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      speaker.play({}, fetch);
    };
  });
}
