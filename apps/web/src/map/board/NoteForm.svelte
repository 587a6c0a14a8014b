<script lang="ts">
  import { newId } from '@dodeca/client';
  import { MAP_LIMITS } from '@dodeca/maps';
  import { type Answer, counted } from '@dodeca/protocol';
  import { untrack } from 'svelte';
  import { useText } from '../../shell/connection/long-text.svelte.ts';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { draftsNamed } from '../../ui/draft-store.ts';
  import { useDraft } from '../../ui/drafts.svelte.ts';
  import Kept from '../../ui/Kept.svelte';
  import Warning from '../../ui/Warning.svelte';
  import type { OpenNote } from './map-desk.svelte.ts';

  interface Props {
    note: OpenNote;
    close: () => void;
    /** Left out where there is no room beside the map. */
    keep?: (note: string) => void;
  }

  const { note, close, keep }: Props = $props();
  const top = useTabletop();

  const EXAMPLES = [
    '[Notice 6](roll)',
    '[1d6](damage)',
    '[Start the fight](fight)',
    '[Ghoul](reveal)',
    '[Ghoul](leave)',
    '[the secret door](door)',
    '[A pile’s name](loot)',
    '[the shop](shop)',
    '[A handout’s title](handout)',
    '[A scene’s name](scene)',
    '[Recap](tool)',
  ];

  const { scene, at, id: given } = untrack(() => note);
  const notes = untrack(() => top.table.scene?.notes ?? {});
  const start = `map-note:${scene}:`;

  /** A new note takes up the draft of one that has been erased, since no pin opens that. */
  const edited =
    given ??
    draftsNamed(top.session.draftOwner, start)
      .map(({ name }) => name.slice(start.length))
      .find((each) => each !== '' && !notes[each]);
  const id = edited ?? newId();

  let stored = $state.raw(notes[id]);
  // Another tab may open another scene, and this one's notes are then out of view.
  $effect.pre(() => {
    if (top.table.scene?.id === scene) stored = top.table.scene.notes[id];
  });

  const fetched = useText(top.session, `scenes/${scene}/notes/${id}`, () => stored?.revision);
  const draft = useDraft(start + (edited ?? ''), () => fetched.text ?? '');
  const over = $derived(draft.value.trim().length - MAP_LIMITS.textLength);

  const erase = (): Promise<Answer> => top.send({ type: 'erase', scene, kind: 'notes', ids: [id] });

  async function save(text: string): Promise<Answer> {
    if (text.trim() === '') return stored && draft.changed ? erase() : { ok: true };
    const fixture = { kind: 'notes' as const, value: { at: stored?.at ?? at, text } };
    const answer = await top.send({ type: 'put', scene, id, fixture, base: draft.base });
    if (answer.ok) fetched.saved(text);
    return answer;
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (await draft.submit(save)) close();
  }

  async function saveAndKeep(): Promise<void> {
    if (draft.changed && !(await draft.submit(save))) return;
    keep?.(id);
    close();
  }

  async function remove(): Promise<void> {
    if (await draft.submit(erase)) close();
  }

  function startAtTop(field: HTMLTextAreaElement): void {
    if (!loaded) return;
    field.setSelectionRange(0, 0);
    field.focus();
  }
  const loaded = $derived(fetched.settled);
</script>

<form onsubmit={submit}>
  <h2 class="display">GM note</h2>
  <Kept {draft} />
  {#if fetched.problem}<Warning>
      {fetched.problem} What you write is added to the note.
    </Warning>{/if}
  <textarea
    class="field"
    aria-label="GM note"
    rows="14"
    placeholder={loaded ? 'Players never get this.' : 'Loading…'}
    readonly={!loaded}
    data-autofocus
    bind:value={draft.value}
    {@attach startAtTop}></textarea>
  {#if over > 0}<Warning alert>
      That is {counted(over, 'character')} more than a note can hold. Move some to another note.
    </Warning>{/if}
  <details class="quiet">
    <summary>Make it part of the story</summary>
    <p>
      Begin with <code># A title</code>. Then <code>&gt; words</code> are for reading aloud, and these
      become buttons:
    </p>
    <p>
      {#each EXAMPLES as example (example)}<code>{example}</code>{/each}
    </p>
    <p>In the story, you point at the door or the monsters that a button means.</p>
  </details>
  <footer>
    <button class="button main">Save</button>
    {#if keep && stored}<button type="button" class="button" onclick={saveAndKeep}>
        Keep beside the map
      </button>{/if}
    {#if stored}<button type="button" class="button bare" onclick={remove}>Delete</button>{/if}
  </footer>
</form>

<style>
  code {
    display: inline-block;
    margin-right: var(--space-2);
  }

  summary {
    padding-block: 13px;
    cursor: pointer;
  }
  details p {
    margin-top: var(--space-2);
  }

  form {
    display: grid;
    gap: var(--space-3);
  }
  h2 {
    font-size: var(--text-xl);
  }
  textarea {
    padding-block: var(--space-2);
    resize: vertical;
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: var(--space-2);
  }
</style>
