<script lang="ts">
  import { GEAR_LIMITS, type OwnItem } from '@dodeca/adventuring/public';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Art from '../../../ui/Art.svelte';
  import { useDraft } from '../../../ui/drafts.svelte.ts';
  import Kept from '../../../ui/Kept.svelte';
  import Later from '../../../ui/Later.svelte';
  import { adventureOf, kitOf, sendRule, worldOf, type Magic } from '../adventure.ts';
  import { ITEM_PICTURES } from './item-art.ts';

  const BLANK = {
    name: '',
    art: ITEM_PICTURES[0].art,
    words: '',
    price: 10,
    load: 0.5,
    heals: null,
  };

  /** `subject` is an item's id. If the table has no such item, a new one is made. */
  const { subject, done }: { subject: string; done: () => void } = $props();
  const top = useTabletop();
  const { MagicFields } = adventureOf(top);

  const { own } = $derived(worldOf(top).trade);
  const item = $derived(own.find(({ id }) => id === subject));
  const saved = $derived.by(() => {
    const { name, art, words, price, load, heals, power, charges }: Omit<OwnItem, 'id'> =
      item ?? BLANK;
    const magic: Magic = { power, charges };
    return { name, art, words, price, load, heals: heals ?? '', magic };
  });
  const draft = useDraft(
    () => `item:${subject}`,
    () => saved,
  );

  /** What is typed after a new item was sent is an edit of that item. */
  const made = $derived(
    draft.overtaken ? own.findLast(({ name }) => name === draft.base.name.trim()) : undefined,
  );

  function enchant(to: Magic, art?: string): void {
    if (art && to.power?.kind !== draft.value.magic.power?.kind) draft.value.art = art;
    draft.value.magic = to;
  }

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const taken = await draft.submit(({ words, heals, magic, ...rest }) =>
      sendRule(top, {
        type: 'save-own-item',
        id: (item ?? made)?.id ?? null,
        item: { ...rest, ...magic, words: words.trim(), heals: heals.trim() || null },
      }),
    );
    if (taken) done();
  }

  function cancel(): void {
    draft.discard();
    done();
  }

  async function forget(id: string): Promise<void> {
    if (await draft.submit(() => sendRule(top, { type: 'forget-own-item', id }))) done();
  }
</script>

<form aria-label={item?.name ?? 'New item'} onsubmit={save}>
  <Kept {draft} />
  <label class="wide">
    Name
    <input
      class="field"
      required
      bind:value={draft.value.name}
      {@attach (input: HTMLInputElement) => input.focus()}
    />
  </label>
  <div class="wide" role="radiogroup" aria-label="Picture">
    {#each ITEM_PICTURES as { art, name } (art)}
      <label class="choice" title={name}>
        <input
          class="unseen"
          type="radio"
          name="art"
          aria-label={name}
          value={art}
          bind:group={draft.value.art}
        />
        <Art {art} size={30} />
      </label>
    {/each}
  </div>
  <label class="wide">
    What players read
    <input class="field" maxlength={GEAR_LIMITS.words} bind:value={draft.value.words} />
  </label>
  <label>
    Price in gp
    <input class="field" type="number" required min="0" bind:value={draft.value.price} />
  </label>
  {#if kitOf(top).scales}<label>
      Load
      <input
        class="field"
        type="number"
        required
        min="0"
        step="0.5"
        bind:value={draft.value.load}
      />
    </label>{/if}
  <label>
    Heals
    <input
      class="field"
      placeholder="Say, 2d4+2"
      autocapitalize="off"
      bind:value={draft.value.heals}
    />
  </label>
  {#if MagicFields}
    <fieldset class="wide">
      <Later load={MagicFields} props={{ magic: draft.value.magic, set: enchant }} />
    </fieldset>
  {/if}
  <footer class="wide">
    <button class="button main">Save</button>
    <button class="button bare" type="button" onclick={cancel}>Cancel</button>
    {#if item}
      <button class="button outline" type="button" onclick={() => forget(item.id)}>Delete</button>
    {/if}
  </footer>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-3) var(--space-2);
  }

  form > label {
    display: grid;
    gap: 2px;
    color: var(--text-2);
  }

  .field {
    color: var(--text);
  }

  fieldset {
    min-width: 0;
    padding: 0;
    border: 0;
  }

  .wide {
    grid-column: 1 / -1;
  }

  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(var(--touch), 1fr));
    gap: var(--space-1);
  }

  .choice {
    position: relative;
    display: grid;
    place-items: center;
    height: var(--touch);
    cursor: pointer;
  }

  .choice:has(:focus-visible) {
    box-shadow: var(--focus-ring);
  }

  footer {
    display: flex;
    gap: 6px;
  }

  .outline {
    margin-left: auto;
  }
</style>
