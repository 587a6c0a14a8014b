<!-- The GM's own spells or Powers, or the form for one of them. -->
<script lang="ts" generics="Talent extends { id: string; name: string }">
  import { sameWord } from '@dodeca/adventuring/public';
  import type { Snippet } from 'svelte';
  import { useDraft } from '../../../ui/drafts.svelte.ts';
  import Kept from '../../../ui/Kept.svelte';
  import { notices } from '../../../ui/notices.svelte.ts';
  import Warning from '../../../ui/Warning.svelte';
  import Adder from '../../adventuring/abilities/Adder.svelte';
  import { type Faults, faultsOf, isSound } from '../../adventuring/abilities/faults.ts';
  import { newSpellId } from '../../adventuring/spells/ids.ts';
  import SpellRow from '../../adventuring/spells/SpellRow.svelte';

  interface Props {
    noun: string;
    intro: string;
    listed: Talent[];
    examples: Omit<Talent, 'id'>[];
    schema: { safeParse(typed: unknown): Parameters<typeof faultsOf>[0] & { data?: Talent } };
    lookOf: (talent: Talent) => { art: string; text: string };
    warningFor: (id: string) => string | null;
    save: (talent: Talent) => Promise<boolean>;
    remove: (id: string) => Promise<boolean>;
    fields: Snippet<[talent: Talent, set: (to: Talent) => void, faults: Faults]>;
  }

  const { noun, intro, listed, examples, schema, lookOf, warningFor, save, remove, fields }: Props =
    $props();

  let open = $state<string | null>(null);

  const saved = $derived(listed.find(({ id }) => id === open) ?? null);
  const draft = useDraft(
    () => `own-${noun}:${open ?? 'new'}`,
    () => saved,
  );
  const typed = $derived(draft.value);
  const last: { typed?: Talent } = {};
  /** A field is read once more as its form shuts, when nothing is typed any longer. */
  const shown = $derived((last.typed = typed ?? last.typed));
  const checked = $derived(schema.safeParse(typed));
  const faults: Faults = $derived({
    ...(listed.some(
      ({ id, name }) => id !== typed?.id && sameWord(name, typed?.name.trim() ?? ''),
    ) && {
      name: `is another ${noun}’s`,
    }),
    ...faultsOf(checked),
  });
  const warning = $derived(saved && warningFor(saved.id));

  function change(to: Talent): void {
    if (typed) draft.value = to;
  }

  function leave(): void {
    draft.discard();
    open = null;
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const talent = checked.data;
    if (!talent || !(await draft.submit(() => save(talent)))) return;
    notices.show({ text: `${talent.name} is in the rule book.`, tone: 'plain' });
    open = null;
  }

  async function drop({ id, name }: Talent): Promise<void> {
    if (!(await remove(id))) return;
    notices.show({ text: `${name} is deleted. Undo brings it back.`, tone: 'plain' });
    leave();
  }

  function startFrom(example: Omit<Talent, 'id'>): void {
    // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-assertion -- the compiler needs it
    draft.set({ ...example, id: newSpellId() } as Talent);
  }
</script>

{#if typed && shown}
  <form novalidate aria-label={saved?.name ?? `New ${noun}`} onsubmit={submit}>
    <Kept {draft} />
    {@render fields(shown, change, faults)}
    {#if warning}<Warning>{warning}</Warning>{/if}
    {#if faults.name && typed.name}<Warning alert>Its name {faults.name}.</Warning>{/if}
    <footer>
      <button type="button" class="button bare" onclick={leave}>
        {draft.changed ? 'Discard' : 'Back'}
      </button>
      {#if saved}
        {const doomed = $derived(saved)}
        <button type="button" class="button bare" onclick={() => drop(doomed)}>Delete</button>
      {/if}
      <button class="button main" disabled={!isSound(faults)}>Save {noun}</button>
    </footer>
  </form>
{:else}
  <p class="quiet">{intro}</p>
  {#if listed[0]}
    <ul aria-label="This table’s own">
      {#each listed as talent (talent.id)}
        {const { art, text } = $derived(lookOf(talent))}
        <li>
          <SpellRow name={talent.name} {art} summary={text} onclick={() => (open = talent.id)} />
        </li>
      {/each}
    </ul>
  {/if}
  <Adder
    label="New {noun}"
    invitation="Start a new {noun} from:"
    examples={examples.map((made) => ({ name: (made as Talent).name || 'From nothing', made }))}
    add={startFrom}
  />
{/if}

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  footer {
    position: sticky;
    bottom: 0;
    display: flex;
    padding-top: var(--space-2);
    background: var(--panel);
    box-shadow: 0 16px 0 16px var(--panel);
  }

  .main {
    margin-left: auto;
  }
</style>
