import { type FeedEntry, plainText, type Springing } from '@dodeca/protocol';
import { tick } from 'svelte';
import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';
import { notices } from '../../ui/notices.svelte.ts';
import type { Panels } from '../frame/panels.svelte.ts';
import type { Bookmark } from '../story/bookmark.svelte.ts';

/** Tells the GM of a sprung trigger, and turns to its passage once its scene is open. */
export function heedTriggers(top: Tabletop, bookmark: Bookmark, panels: Panels): void {
  /** By scene. */
  const passages = $state<Record<string, string | undefined>>({});

  function goTo({ scene, group }: Springing): void {
    const isApart = top.groups.some(({ id }) => id === group);
    void top.send(isApart ? { type: 'turn-to', group } : { type: 'open-scene', scene });
  }

  function heed({ line, sprung }: FeedEntry): void {
    if (!sprung) return;
    const { scene, group, urgent, passage } = sprung;
    const isHere =
      top.table.scene?.id === scene && top.groups.every(({ id, open }) => id !== group || open);
    if (passage) passages[scene] = passage;
    if (!urgent && isHere) return;
    const offer = isHere ? undefined : { label: 'Go there', take: () => goTo(sprung) };
    notices.show({ text: plainText(line), tone: 'warning', offer });
  }

  $effect(() => top.session.watch({ news: ({ feed = [] }) => feed.forEach(heed) }));
  $effect(() => {
    const scene = top.table.scene?.id ?? '';
    const passage = passages[scene];
    if (!passage) return;
    passages[scene] = undefined;
    // After the story has followed the party by itself, which it may do to another page.
    void tick().then(() => {
      bookmark.turnTo(passage);
      panels.show('story');
    });
  });
}
