<script lang="ts">
  import type { Looks } from '@dodeca/adventuring/public';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { usePanels } from '../../../table/frame/panels.svelte.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import DraftForm from '../../../ui/DraftForm.svelte';
  import { useDraft } from '../../../ui/drafts.svelte.ts';
  import { freeColors } from '../../adventuring/builder/colors.ts';
  import LooksFields from '../../adventuring/builder/LooksFields.svelte';
  import { sendOpen } from '../open-table.ts';

  const { close }: { close: () => void } = $props();
  const [top, panels] = [useTabletop(), usePanels()];

  const draft = useDraft<Looks>('new-hero', () => ({ name: '', art: 'swordwoman', color: 0 }));

  const free = $derived(freeColors(top));
  /** Someone else may take a colour while this is open. */
  const looks = $derived({
    ...draft.value,
    color: free.find((each) => each === draft.value.color) ?? free[0] ?? 1,
  });

  /** Its sheet is the next thing to fill in. */
  async function create(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const before = top.allHeroes.map(({ id }) => id);
    if (!(await draft.submit(() => sendOpen(top, { type: 'new-hero', ...looks })))) return;
    const made = top.own.find(({ id }) => !before.includes(id));
    if (made) panels.read(made.id);
    close();
  }
</script>

<Dialog bind:open={() => true, close} title="New hero" width={600}>
  <DraftForm title="New hero" {draft} onsubmit={create}>
    <div>
      <LooksFields
        required
        {looks}
        set={(part: Partial<Looks>) => draft.set({ ...draft.value, ...part })}
      />
    </div>
    {#snippet buttons()}<button class="button main large">Create hero</button>{/snippet}
  </DraftForm>
</Dialog>

<style>
  button {
    flex: 1;
  }
</style>
