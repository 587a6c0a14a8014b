<script lang="ts">
  import { shopsOf } from '@dodeca/adventuring/public';
  import { type CreatureId, LIMITS } from '@dodeca/protocol';
  import { untrack } from 'svelte';
  import { useTabletop } from '../../../../shell/connection/tabletop.svelte.ts';
  import DraftForm from '../../../../ui/DraftForm.svelte';
  import { useDraft } from '../../../../ui/drafts.svelte.ts';
  import { sendRule, worldOf } from '../../adventure.ts';
  import KeeperField from './KeeperField.svelte';

  interface Props {
    keeper: CreatureId | undefined;
    /** With the new shop's name, or null if none was made. */
    done: (name: string | null) => void;
  }

  const { done, ...given }: Props = $props();
  const top = useTabletop();

  /** `stock` is "nothing", "everything" or the id of the shop to copy. */
  const draft = useDraft('new-shop', () => ({ name: '', stock: 'nothing' }));
  let keeper = $state(untrack(() => given.keeper));

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const name = draft.value.name.trim().replace(/\s+/g, ' ');
    const isMade = await draft.submit(({ stock }) => {
      const start = stock === 'nothing' || stock === 'everything' ? stock : { copyOf: stock };
      return sendRule(top, { type: 'add-shop', name, with: start, keeper });
    });
    if (isMade) done(name);
  }

  function cancel(): void {
    draft.discard();
    done(null);
  }
</script>

<DraftForm
  title="New shop"
  about="It is shut, and unknown to players, until you open it."
  {draft}
  onsubmit={submit}
>
  <label>
    <span class="quiet">Name</span>
    <input
      class="field"
      placeholder="Marl’s Stores"
      required
      maxlength={LIMITS.nameLength}
      bind:value={draft.value.name}
      {@attach (input: HTMLInputElement) => input.focus()}
    />
  </label>
  <label>
    <span class="quiet">Starts with</span>
    <select class="field" bind:value={draft.value.stock}>
      <option value="nothing">Empty shelves</option>
      <option value="everything">All the listed gear</option>
      {#each shopsOf(worldOf(top).trade) as [id, { name }] (id)}
        <option value={id}>A copy of {name}</option>
      {/each}
    </select>
  </label>
  <KeeperField {keeper} choose={(id: CreatureId | null) => (keeper = id ?? undefined)} />
  {#snippet buttons()}
    <button class="button main">Make the shop</button>
    <button type="button" class="button bare" onclick={cancel}> Cancel </button>
  {/snippet}
</DraftForm>

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
  }

  span {
    font-size: var(--text-xs);
  }
</style>
