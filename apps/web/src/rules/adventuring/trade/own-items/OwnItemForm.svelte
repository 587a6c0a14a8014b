<script lang="ts">
  import {
    exampleItems,
    GEAR_LIMITS,
    itemTerms,
    type MadeItem,
    outlastsCharges,
  } from '@dodeca/adventuring/public';
  import { useTabletop } from '../../../../shell/connection/tabletop.svelte.ts';
  import ArtField from '../../../../ui/ArtField.svelte';
  import { useDraft } from '../../../../ui/drafts.svelte.ts';
  import Kept from '../../../../ui/Kept.svelte';
  import Later from '../../../../ui/Later.svelte';
  import AbilityList from '../../abilities/AbilityList.svelte';
  import Adder from '../../abilities/Adder.svelte';
  import { changed, type Changes, focusFault, within } from '../../abilities/faults.ts';
  import Flag from '../../forms/Flag.svelte';
  import Stack from '../../forms/Stack.svelte';
  import { kitOf, referenceOf, sendRule, worldOf, type Magic } from '../../adventure.ts';
  import Fields from '../../forms/Fields.svelte';
  import Stepper from '../../forms/Stepper.svelte';
  import ArmsFields from './ArmsFields.svelte';
  import FaceFields from './FaceFields.svelte';
  import { ITEM_PICTURES } from './item-art.ts';
  import { BLANK_ITEM, faceFor, faultFinder, finished, takesCharges } from './item-draft.ts';

  interface Props {
    /** An item's id. If the table has no such item, a new one is made. */
    subject: string;
    blank?: MadeItem;
    done: () => void;
  }

  const { subject, blank = BLANK_ITEM, done }: Props = $props();
  const top = useTabletop();
  const { MagicFields, armsTerms, abilityTerms } = referenceOf(top);
  const faultsIn = faultFinder(armsTerms, abilityTerms);
  const examples = exampleItems(armsTerms, abilityTerms).map((made) => ({ name: made.name, made }));

  const { own } = $derived(worldOf(top).trade);
  const item = $derived(own.find(({ id }) => id === subject));
  const saved = $derived.by((): MadeItem => {
    const { id: _, ...made } = item ?? { ...blank, id: '' };
    return made;
  });
  const draft = useDraft(
    () => `item:${subject}`,
    () => saved,
  );
  const { weapon, armor, abilities = [], power, charges, face, listed } = $derived(draft.value);
  const faults = $derived(faultsIn(draft.value));

  /** What is typed after a new item was sent is an edit of that item. */
  const made = $derived(
    draft.overtaken ? own.findLast(({ name }) => name === draft.base.name.trim()) : undefined,
  );

  function set(changes: Changes<MadeItem>): void {
    draft.set(changed(draft.value, changes));
  }

  function enchant(to: Magic, art?: string): void {
    const isNew = art && to.power?.kind !== power?.kind;
    set({ power: to.power, charges: to.charges, ...(isNew && { art }) });
  }

  async function save(event: SubmitEvent & { currentTarget: HTMLFormElement }): Promise<void> {
    event.preventDefault();
    void focusFault(event.currentTarget);
    const id = (item ?? made)?.id ?? null;
    const taken = await draft.submit((typed) =>
      sendRule(top, { type: 'save-own-item', id, item: finished(typed) }),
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
  {#if !item && !blank.listed && !draft.value.name}
    <div class="wide">
      <Adder
        label="Examples"
        invitation="Start from an example, or from nothing."
        {examples}
        add={(example: MadeItem) => draft.set(example)}
      />
    </div>
  {/if}
  <label class="wide">
    Name
    <input
      class="field"
      required
      bind:value={draft.value.name}
      {@attach (input: HTMLInputElement) => input.focus()}
    />
  </label>
  <div class="wide"><ArtField arts={ITEM_PICTURES} bind:picture={draft.value.art} /></div>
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
      bind:value={() => draft.value.heals ?? '', (heals) => set({ heals: heals || null })}
    />
  </label>
  <div class="wide">
    <Stack>
      <ArmsFields bind:item={() => draft.value, (to) => draft.set(to)} {faults} />
      {#if MagicFields}
        <Later load={MagicFields} props={{ magic: { power, charges }, set: enchant }} />
      {/if}
      <AbilityList
        terms={itemTerms(abilityTerms)}
        bind:abilities={() => abilities, (to) => set({ abilities: to[0] && to })}
      />
      {#if takesCharges(draft.value)}
        <Fields>
          <Stepper
            label="Charges"
            none="No limit"
            from={1}
            most={GEAR_LIMITS.charges}
            fault={faults.charges}
            bind:value={() => charges, (to) => set({ charges: to })}
          />
          <p class="quiet hint">
            {outlastsCharges(draft.value)
              ? 'Each use of an ability spends one.'
              : 'Each use spends one, and the last uses the item up.'}
          </p>
        </Fields>
      {/if}
      <div class="flags">
        <Flag label="Cursed" bind:on={() => draft.value.cursed, (cursed) => set({ cursed })} />
        {#if !listed}
          <Flag
            label="Unidentified"
            bind:on={
              () => face && true, (on) => set({ face: on ? faceFor(draft.value) : undefined })
            }
          />
        {/if}
        {#if (weapon ?? armor) && !face}
          <Flag label="In this table’s lists" bind:on={() => listed, (on) => set({ listed: on })} />
        {/if}
      </div>
      {#if draft.value.cursed}
        <p class="quiet">
          Once it is in use, its bearer cannot be rid of it. Players learn that by trying.
        </p>
      {/if}
      {#if face}
        <FaceFields
          item={draft.value}
          faults={within(faults, 'face')}
          bind:face={() => face, (to) => set({ face: to })}
        />
      {/if}
    </Stack>
  </div>
  <footer class="wide">
    <button class="button main">Save</button>
    <button class="button bare" type="button" onclick={cancel}>Cancel</button>
    {#if item?.face}
      <button
        class="button"
        type="button"
        onclick={() => sendRule(top, { type: 'identify-own-item', id: item.id })}
      >
        Identify all
      </button>
    {/if}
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

  .wide {
    grid-column: 1 / -1;
  }

  .flags {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-4);
  }

  .hint {
    align-self: end;
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  .outline {
    margin-left: auto;
  }
</style>
