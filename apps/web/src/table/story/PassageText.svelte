<!-- A passage's text, with its quotations to send and its links as buttons. -->
<script lang="ts">
  import { LIMITS, plainText, type SceneView } from '@dodeca/protocol';
  import Check from '@lucide/svelte/icons/check';
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import MessageSquareQuote from '@lucide/svelte/icons/message-square-quote';
  import { untrack } from 'svelte';
  import { type Pointing, useMapDesk } from '../../map/board/map-desk.svelte.ts';
  import { useSelection } from '../../map/selection.svelte.ts';
  import { useText } from '../../shell/connection/long-text.svelte.ts';
  import { isOfView, useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { notices } from '../../ui/notices.svelte.ts';
  import { usePanels } from '../frame/panels.svelte.ts';
  import { TABLE_TOOLS } from '../frame/tools.ts';
  import Fetched from '../journal/Fetched.svelte';
  import Markdown from '../journal/Markdown.svelte';
  import { type Cue, type CueButton, useRuleSet } from '../rule-set-ui.ts';
  import { useBookmark } from './bookmark.svelte.ts';
  import { unable } from './cues.ts';
  import type { Passage } from './story.ts';

  interface Props {
    scene: SceneView;
    passage: Passage;
    /** Null until the rule set's own have come. */
    cues: Record<string, Cue> | null;
  }

  const { scene, passage, cues }: Props = $props();
  const [top, desk] = [useTabletop(), useMapDesk()];
  const bookmark = useBookmark();
  const panels = usePanels();
  const selection = useSelection();

  const tools = [...useRuleSet().tools, ...TABLE_TOOLS].map(({ name }) => name);
  const path = untrack(() => `scenes/${scene.id}/notes/${passage.id}`);
  const fetched = useText(top.session, path, () => passage.revision);

  const { group } = $derived(top.table);
  const hearers = $derived(group ? 'this group' : 'everyone');
  const said = $derived(
    top.session.seen.feed.entries
      .filter((entry) => isOfView(entry, top.table))
      .flatMap(({ speech, line }) =>
        speech?.seat === top.seat?.id && !speech?.private ? plainText(line) : [],
      ),
  );

  const warn = (text: string): void => notices.show({ text, tone: 'warning' });

  function buttonsOf(verb: string, label: string, link: string): CueButton[] {
    if (!cues) return [];
    const cue = Object.hasOwn(cues, verb) ? cues[verb] : undefined;
    const site = { scene, passage, link, tools, selected: selection.ids, panels, warn };
    return cue?.(label, top, site) ?? unable(label, `No kind of button is called “${verb}”.`);
  }

  function press(act: CueButton['act']): void {
    act?.();
    if (top.fight) bookmark.open = false;
  }

  function point(pointing: Pointing): void {
    [desk.pointing, desk.mode] = [pointing, 'point'];
  }
</script>

{#snippet cue(verb: string, label: string, link: string)}
  {#each buttonsOf(verb, label, link) as { words, main, done, act, problem, pointing }, place (place)}
    <button class={['button', 'cue', { main }]} disabled={!act} onclick={() => press(act)}>
      {#if done}<Check size={14} aria-label="Done:" />{/if}{words}
    </button>
    {#if problem}<em>{problem}</em>{/if}
    {#if pointing}
      {const name = $derived(
        pointing.at === 'door' ? 'Point at the door' : 'Point at the monsters',
      )}
      <button
        class={['button', 'cue', { bare: !problem }]}
        aria-label={name}
        title={name}
        onclick={() => point({ ...pointing, scene: scene.id, note: passage.id, link, words })}
      >
        <Crosshair size={14} />{problem ? name : ''}
      </button>
    {/if}
  {:else}{label}{/each}
{/snippet}

{#snippet afterQuote(words: string)}
  {const text = $derived(words.replace(/\s+/g, ' ').slice(0, LIMITS.chatLength).trim())}
  {const isSaid = $derived(said.some((line) => line.includes(text)))}
  <button
    class="button bare cue send"
    onclick={() => top.send({ type: 'say', text, sure: true, ...(group && { toGroup: true }) })}
  >
    {#if isSaid}<Check size={14} /> Sent to {hearers}{:else}<MessageSquareQuote size={14} /> Read aloud,
      or send to {hearers}{/if}
  </button>
{/snippet}

<Fetched {fetched}>
  {#snippet children(text: string)}<Markdown
      text={text.replace(/^# +.+\n*/, '')}
      page={passage.page}
      {cue}
      {afterQuote}
    />{/snippet}
</Fetched>

<style>
  .cue {
    gap: 6px;
    max-width: 100%;
    margin: 2px 2px 2px 0;
    padding: 0 10px;
    font-size: var(--text-sm);
    vertical-align: middle;
    white-space: normal;
  }

  .send {
    margin-left: -8px;
  }

  button.cue:disabled {
    background: none;
    box-shadow: inset 0 0 0 1px var(--paper-line);
    color: var(--ink-2);
  }

  em {
    color: var(--ink-warn);
    font-size: var(--text-sm);
  }
</style>
