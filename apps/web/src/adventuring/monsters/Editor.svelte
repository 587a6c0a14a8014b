<script lang="ts" generics="Monster extends Authored">
  import type { Authored } from '@dodeca/adventuring/public';
  import { tick, untrack, type Snippet } from 'svelte';
  import Field from '../../adventuring/forms/Field.svelte';
  import { useTabletop } from '../../session/tabletop.svelte.ts';
  import Avatar from '../../ui/Avatar.svelte';
  import { notices } from '../../ui/notices.svelte.ts';
  import { sendRule, worldOf } from '../adventure.ts';
  import type { Codex } from './codex.ts';
  import { check, copyName, draftOf, type Faults } from './draft.ts';
  import type { Listed } from './listing.ts';
  import PictureField from './PictureField.svelte';

  interface Props {
    codex: Codex<Monster>;
    /** One of the table's own is edited, and a built-in one is copied. */
    from: Listed<Monster> | null;
    fields: Snippet<[draft: Monster, faults: Faults]>;
    close: () => void;
  }

  const { codex, from, fields, close }: Props = $props();

  const top = useTabletop();
  const start = untrack(() => from);

  const draft = $state(untrack(() => draftOf(start?.monster ?? codex.blank)));
  let id = $state(start?.own ? start.id : undefined);
  let tried = $state(false);
  let sending = $state(false);

  const own = $derived(Object.entries(worldOf(top).monsters?.own ?? {}));
  const others = $derived(own.flatMap(([each, other]) => (each === id ? [] : other)));
  const { monster, faults } = $derived(check(codex.format, draft, others));

  function copy(): void {
    id = undefined;
    draft.name = copyName(draft.name);
  }

  if (start && !start.own) copy();

  async function save(event: SubmitEvent & { currentTarget: HTMLFormElement }): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    tried = true;
    if (!monster) {
      await tick();
      return form.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
    }
    const text = `${monster.name} is in the bestiary.`;
    sending = true;
    const saved = await sendRule(top, { type: 'save-monster', id, monster });
    sending = false;
    if (!saved) return;
    notices.show({ text, tone: 'plain' });
    close();
  }

  async function remove({ id, monster }: Listed<Authored>): Promise<void> {
    if (!(await sendRule(top, { type: 'delete-monster', id }))) return;
    const take = (): void => void sendRule(top, { type: 'save-monster', monster });
    const offer = { label: 'Bring it back', take };
    notices.show({ text: `${monster.name} is deleted.`, tone: 'plain', offer });
    close();
  }
</script>

<form novalidate onsubmit={save}>
  <header>
    <Avatar who={{ art: codex.pictureOf(draft), color: 0 }} size={48} />
    <h2 class="clipped">{draft.name.trim() || 'New monster'}</h2>
  </header>

  <div class="fields">
    <div class="row names">
      <Field
        label="Name"
        bind:value={draft.name}
        fault={!sending && (tried || draft.name) ? faults.name : undefined}
      />
      <Field
        label="Alias for players"
        placeholder="None: they see its name"
        bind:value={draft.alias}
        fault={faults.alias}
      />
    </div>
    <Field label="Flavour" bind:value={draft.flavour} fault={faults.flavour} />
    {@render fields(draft, faults)}
  </div>

  <PictureField bind:picture={() => codex.pictureOf(draft), (art) => (draft.picture = art)} />

  <footer>
    {#if start && id !== undefined}
      <button type="button" class="button bare" onclick={() => remove(start)}>Delete</button>
      <button type="button" class="button bare" onclick={copy}>Make a copy</button>
    {/if}
    <button class="button main" disabled={sending}>Save monster</button>
  </footer>
</form>

<style>
  form {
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

  header {
    gap: var(--space-3);
    padding-right: var(--space-8);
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
    min-height: var(--control);
    padding-left: 10px;
    border-radius: var(--radius-md);
    font-weight: 600;
    accent-color: var(--gold);
    cursor: pointer;
  }

  .main {
    margin-left: auto;
  }

  @media (max-width: 899px) {
    form {
      grid-template-columns: minmax(0, 1fr);
    }

    .fields :global(.numbers) {
      --columns: 2;
    }

    footer {
      position: sticky;
      bottom: calc(-1 * var(--space-6));
      margin-bottom: calc(-1 * var(--space-5));
      padding: var(--space-3) 0 var(--space-5);
      background: var(--panel);
    }
  }
</style>
