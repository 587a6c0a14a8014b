<script lang="ts">
  import { newId } from '@dodeca/client';
  import { type Answer, LIMITS } from '@dodeca/protocol';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import DraftForm from '../../../ui/DraftForm.svelte';
  import { useDraft } from '../../../ui/drafts.svelte.ts';
  import { usePanels } from '../../frame/panels.svelte.ts';

  const { close }: { close: () => void } = $props();
  const [top, panels] = [useTabletop(), usePanels()];

  const page = newId();
  const draft = useDraft('party-page', () => '');

  const make = (title: string): Promise<Answer> =>
    top.send({ type: 'make-party-page', page, title: title.trim() || 'Party notes' });

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!(await draft.submit(make))) return;
    close();
    panels.editPage(page);
  }
</script>

<DraftForm
  {draft}
  title="New page for the party"
  about="Everyone at the table can write in it, all at once. Spectators can read it."
  onsubmit={submit}
>
  <input
    class="field"
    aria-label="Title"
    placeholder="Party notes"
    maxlength={LIMITS.titleLength}
    data-autofocus
    bind:value={draft.value}
  />
  {#snippet buttons()}<button class="button main">Start writing</button>{/snippet}
</DraftForm>
