<!-- Writes, copies and deletes a monster of any game. -->
<script lang="ts" generics="Monster extends Authored">
  import { type Authored, type MonsterFormat, PICTURES } from '@dodeca/adventuring/public';
  import type { Snippet } from 'svelte';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import ArtField from '../../../ui/ArtField.svelte';
  import Avatar from '../../../ui/Avatar.svelte';
  import { useDraft } from '../../../ui/drafts.svelte.ts';
  import Kept from '../../../ui/Kept.svelte';
  import { notices } from '../../../ui/notices.svelte.ts';
  import { focusFault } from '../abilities/faults.ts';
  import { sendRule } from '../adventure.ts';
  import Field from '../forms/Field.svelte';
  import { check, copyName, type Draft, draftOf, type Faults } from './draft.ts';
  import type { Listed } from './listing.ts';

  interface Props {
    schema: MonsterFormat<Monster>['schema'];
    blank: Monster;
    pictureOf: (monster: Monster) => string;
    /** The table's own monsters, by id. */
    kept: Record<string, Authored>;
    /** What the draft is kept under: a monster's id, or `new`. */
    subject: string;
    /** One of the table's own is edited, and a built-in one is copied. With none, a new one is made. */
    from: Listed<Monster> | undefined;
    fields: Snippet<[draft: Draft<Monster>, faults: Faults]>;
    /** Beside the one that saves. */
    button?: Snippet<[draft: Draft<Monster>]>;
    close: () => void;
  }

  const { schema, blank, pictureOf, kept, subject, from, fields, button, close }: Props = $props();

  const top = useTabletop();
  const saved = $derived.by(() => {
    const typed = draftOf(from?.monster ?? blank);
    return {
      typed: from?.own === false ? { ...typed, name: copyName(typed.name) } : typed,
      copy: false,
    };
  });
  const draft = useDraft(
    () => `monster:${subject}`,
    () => saved,
  );
  const { typed } = $derived(draft.value);
  let tried = $state(false);

  const own = $derived(Object.entries(kept));
  const original = $derived(from?.own && !draft.value.copy ? from : undefined);
  /** What is typed after a new monster was sent is an edit of that monster. */
  const made = $derived(
    draft.overtaken && draft.base.copy === draft.value.copy
      ? own.find(([, { name }]) => name === draft.base.typed.name.trim())
      : undefined,
  );
  const id = $derived(original?.id ?? made?.[0]);
  const others = $derived(own.flatMap(([each, other]) => (each === id ? [] : other)));
  const { monster, faults } = $derived(check(schema, typed, others));

  function copy(): void {
    draft.value.copy = true;
    typed.name = copyName(typed.name);
  }

  async function save(event: SubmitEvent & { currentTarget: HTMLFormElement }): Promise<void> {
    event.preventDefault();
    tried = true;
    if (!monster) return focusFault(event.currentTarget);
    const text = `${monster.name} is in the bestiary.`;
    if (!(await draft.submit(() => sendRule(top, { type: 'save-monster', id, monster })))) return;
    notices.show({ text, tone: 'plain' });
    close();
  }

  async function remove({ id, monster }: Listed<Authored>): Promise<void> {
    if (!(await sendRule(top, { type: 'delete-monster', id }))) return;
    draft.discard();
    const take = (): void => void sendRule(top, { type: 'save-monster', monster });
    const offer = { label: 'Bring it back', take };
    notices.show({ text: `${monster.name} is deleted.`, tone: 'plain', offer });
    close();
  }
</script>

<form novalidate onsubmit={save}>
  <header>
    <Avatar who={{ art: pictureOf(typed), color: 0 }} size={48} />
    <h2 class="clipped">{typed.name.trim() || 'New monster'}</h2>
  </header>
  <Kept {draft} />

  <div class="fields">
    <div class="row names">
      <Field
        label="Name"
        bind:value={typed.name}
        fault={!draft.waiting && (tried || typed.name) ? faults.name : undefined}
      />
      <Field
        label="Alias for players"
        placeholder="None: they see its name"
        bind:value={typed.alias}
        fault={faults.alias}
      />
    </div>
    <Field label="Flavour" bind:value={typed.flavour} fault={faults.flavour} />
    {@render fields(typed, faults)}
  </div>

  <ArtField arts={PICTURES} bind:picture={() => pictureOf(typed), (art) => (typed.picture = art)} />

  <footer>
    {#if original}
      <button type="button" class="button bare" onclick={() => remove(original)}>Delete</button>
      <button type="button" class="button bare" onclick={copy}>Make a copy</button>
    {/if}
    <span class="gap"></span>
    {@render button?.(typed)}
    <button class="button main">Save monster</button>
  </footer>
</form>

<style>
  form {
    --inset: var(--space-6);

    isolation: isolate;
    display: grid;
    grid-template-columns: minmax(0, 1fr) 304px;
    gap: var(--space-4) var(--space-6);
  }

  header,
  footer {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
  }

  /* It stays under the dialog's close button, which would otherwise cover what scrolls by. */
  header {
    position: sticky;
    z-index: 1;
    top: calc(-1 * var(--inset));
    gap: var(--space-3);
    margin-block: calc(-1 * var(--space-2));
    padding: var(--space-2) var(--space-8) var(--space-2) 0;
    background: var(--panel);
  }

  h2 {
    font-size: var(--text-2xl);
    line-height: var(--leading);
  }

  form :global(fieldset) {
    min-width: 0;
    padding: 0;
    border: 0;
  }

  form :global(:is(legend, label[for])) {
    display: block;
    padding: 0;
    color: var(--text-2);
    font-size: var(--text-sm);
    font-weight: 600;
    line-height: 20px;
  }

  .fields {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 10px;
  }

  .fields :global(:is(.row, .types)) {
    display: grid;
    grid-template-columns: repeat(var(--columns, 4), minmax(0, 1fr));
    gap: var(--space-2);
  }

  .names {
    --columns: 2;
  }

  .fields :global(.types) {
    --columns: 3;
    gap: var(--space-1);
  }

  .fields :global(.types label) {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: var(--touch);
    padding-left: 10px;
    border-radius: var(--radius-md);
    font-weight: 600;
    accent-color: var(--gold);
    cursor: pointer;
  }

  footer {
    position: sticky;
    bottom: calc(-1 * var(--space-6));
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-2);
    margin-bottom: calc(-1 * var(--space-5));
    padding: var(--space-3) 0 var(--space-5);
    background: var(--panel);
  }

  .gap {
    margin-left: auto;
  }

  @media (max-width: 899px) {
    form {
      grid-template-columns: minmax(0, 1fr);
    }

    .fields :global(.numbers) {
      --columns: 2;
    }
  }

  @media (max-width: 599px) {
    form {
      --inset: var(--space-5);
    }
  }
</style>
