<script lang="ts">
  import type { PileTrap, PileView } from '@dodeca/adventuring/public';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import type { Trap } from '../../../table/rule-set-ui.ts';
  import { useDraft } from '../../../ui/drafts.svelte.ts';
  import Kept from '../../../ui/Kept.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import { sendRule } from '../adventure.ts';
  import TrapFields from './TrapFields.svelte';

  const { pile, done }: { pile: PileView; done: () => void } = $props();
  const top = useTabletop();

  const BLANK: PileTrap = { name: 'Trap', does: [], who: 'hero', repeats: false };
  const draft = useDraft(
    () => `pile-trap:${pile.id}`,
    () => {
      const { name, does, who, repeats } = pile.trap ?? BLANK;
      return { name, does, who, repeats };
    },
  );

  async function save(trap: (typed: PileTrap) => PileTrap | null): Promise<void> {
    const send = (typed: PileTrap): Promise<boolean> =>
      sendRule(top, { type: 'trap-pile', pile: pile.id, trap: trap(typed) });
    if (await draft.submit(send)) done();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void save((typed) => ({ ...typed, spent: pile.trap?.spent }));
  }
</script>

<form aria-label="The trap on {pile.name}" onsubmit={submit}>
  <Kept {draft} />
  <TrapFields trap={draft.value} set={(trap: Trap) => Object.assign(draft.value, trap)} />
  <Switch
    label="Every time, not only once"
    on={draft.value.repeats}
    flip={() => (draft.value.repeats = !draft.value.repeats)}
  />
  <div>
    <button class="button main" disabled={draft.value.does.length === 0}>Save the trap</button>
    {#if pile.trap}
      <button type="button" class="button bare" onclick={() => save(() => null)}>
        Remove the trap
      </button>
    {/if}
  </div>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
</style>
