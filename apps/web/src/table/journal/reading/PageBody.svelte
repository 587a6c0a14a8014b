<!-- The text of one page, with the GM's buttons. -->
<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { usePanels } from '../../frame/panels.svelte.ts';
  import Cue from '../../story/Cue.svelte';
  import { useCueing } from '../../story/cueing.svelte.ts';
  import ReadAloud from '../../story/ReadAloud.svelte';
  import { asPlayers } from '../as-players.ts';
  import Embed from './Embed.svelte';
  import Fetched from './Fetched.svelte';
  import { usePageText } from '../fetching.svelte.ts';
  import { useJournal } from '../journal.svelte.ts';
  import Markdown from './Markdown.svelte';
  import { type Nesting, outermost, type PageTextProps } from './page-text.ts';
  import { canWrite } from '../readers.ts';
  import { useThings } from '../things.svelte.ts';

  interface Props extends PageTextProps {
    nesting?: Nesting;
    /** Draws a page that this one embeds. */
    embedded: Snippet<[id: string, section: string, nesting: Nesting]>;
  }

  const {
    instead,
    forPlayers = false,
    note,
    section,
    jump,
    follow,
    embedded,
    ...given
  }: Props = $props();
  const [top, panels, journal, things] = [useTabletop(), usePanels(), useJournal(), useThings()];

  const { id, nesting = outermost(id) } = untrack(() => given);
  const fetched = usePageText(
    id,
    untrack(() => instead !== undefined),
  );
  const cueing = useCueing(id, () => ({ note, text: fetched.text ?? '' }));

  const page = $derived(journal.page(id));
  const folder = $derived(page?.folder ?? instead?.folder ?? '');
  const runs = $derived(!!top.gm && canWrite(top) && page?.byGm !== false && !forPlayers);

  const seen = (text: string): string =>
    forPlayers ? asPlayers({ top, journal, open: things.openToAll }, { id, folder, text }) : text;
</script>

{#snippet cue(verb: string, label: string, link: string)}
  <Cue {cueing} {verb} {label} {link} idle={instead !== undefined} />
{/snippet}

{#snippet afterQuote(words: string)}<ReadAloud {words} />{/snippet}

{#snippet embed(other: string, anchor: string)}
  {const open = (): void => (follow ? follow(other, anchor) : panels.openPage(other, anchor))}
  {#key `${other}#${anchor}`}
    <Embed page={other} {anchor} {nesting} {open}>
      {#snippet children(inner: Nesting)}
        {@render embedded(other, anchor, inner)}
      {/snippet}
    </Embed>
  {/key}
{/snippet}

{#snippet body(text: string)}
  <Markdown
    text={seen(text)}
    page={id}
    {folder}
    unsaved={instead !== undefined}
    {section}
    {jump}
    {follow}
    {embed}
    cue={runs ? cue : undefined}
    afterQuote={runs && !instead ? afterQuote : undefined}
  />
{/snippet}

{#if instead}{@render body(instead.text)}{:else}<Fetched {fetched} children={body} />{/if}
