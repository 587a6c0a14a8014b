<script lang="ts">
  import { GEAR_LIMITS, type OwnItem } from '@dodeca/adventuring/public';
  import { untrack } from 'svelte';
  import { useTabletop } from '../../session/tabletop.svelte.ts';
  import Art from '../../ui/Art.svelte';
  import Later from '../../ui/Later.svelte';
  import { adventureOf, kitOf, sendRule, type Magic } from '../adventure.ts';
  import { ITEM_PICTURES } from './item-art.ts';

  const BLANK = { name: '', art: ITEM_PICTURES[0].art, words: '', price: 10, load: 0.5, heals: '' };

  /** With no item, it makes a new one. */
  const { item, done }: { item: OwnItem | null; done: () => void } = $props();
  const top = useTabletop();

  const draft = $state(untrack(() => ({ ...(item ?? BLANK), heals: item?.heals ?? '' })));
  const { MagicFields } = adventureOf(top);
  let magic = $state.raw<Magic>(untrack(() => ({ power: item?.power, charges: item?.charges })));
  let saving = $state(false);

  function enchant(to: Magic, art?: string): void {
    if (art && to.power?.kind !== magic.power?.kind) draft.art = art;
    magic = to;
  }

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const { name, art, words, price, load, heals } = draft;
    const made = {
      name,
      art,
      words: words.trim(),
      price,
      load,
      heals: heals.trim() || null,
      ...magic,
    };
    saving = true;
    if (await sendRule(top, { type: 'save-own-item', id: item?.id ?? null, item: made })) done();
    saving = false;
  }

  async function forget(id: string): Promise<void> {
    if (await sendRule(top, { type: 'forget-own-item', id })) done();
  }
</script>

<form aria-label={item?.name ?? 'New item'} onsubmit={save}>
  <label class="wide">
    Name
    <input
      class="field"
      required
      bind:value={draft.name}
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
          bind:group={draft.art}
        />
        <Art {art} size={30} />
      </label>
    {/each}
  </div>
  <label class="wide">
    What players read
    <input class="field" maxlength={GEAR_LIMITS.words} bind:value={draft.words} />
  </label>
  <label>
    Price in gp
    <input class="field" type="number" required min="0" bind:value={draft.price} />
  </label>
  {#if kitOf(top).scales}<label>
      Load
      <input class="field" type="number" required min="0" step="0.5" bind:value={draft.load} />
    </label>{/if}
  <label>
    Heals
    <input class="field" placeholder="Say, 2d4+2" autocapitalize="off" bind:value={draft.heals} />
  </label>
  {#if MagicFields}
    <fieldset class="wide">
      <Later load={MagicFields} props={{ magic, set: enchant }} />
    </fieldset>
  {/if}
  <footer class="wide">
    <button class="button main" disabled={saving}>Save</button>
    <button class="button bare" type="button" onclick={done}>Cancel</button>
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
