<script lang="ts">
  import { type CreatureId, LIMITS } from '@dodeca/protocol';
  import { onDestroy, untrack } from 'svelte';
  import { useTabletop } from '../../session/tabletop.svelte.ts';
  import Rule from '../../ui/Rule.svelte';

  const SAVE_EVERY_MS = 1000;

  const props: { creature: CreatureId } = $props();
  const top = useTabletop();

  // Kept, since the last save comes when the sheet has already moved on to another creature.
  const creature = untrack(() => props.creature);

  /** While there is one, updates from the table leave the field alone. */
  let draft = $state<string | null>(null);
  let unsent: string | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const stored = $derived(top.seat?.notes[creature] ?? '');
  const saved = $derived(draft === null || draft === stored);

  function save(): void {
    clearTimeout(timer);
    timer = undefined;
    if (unsent !== null) void top.send({ type: 'note', creature, text: unsent });
    unsent = null;
  }

  function type(text: string): void {
    draft = unsent = text;
    timer ??= setTimeout(save, SAVE_EVERY_MS);
  }

  let focused = $state(false);
  $effect(() => {
    if (saved && !focused) draft = null;
  });

  onDestroy(save);
</script>

<svelte:window onpagehide={save} />

<section>
  <Rule title="Notes" note={saved ? 'Only you see these' : 'Saving…'} />
  <textarea
    class="field"
    aria-label="Private notes"
    placeholder="Names, debts, suspicions"
    maxlength={LIMITS.noteLength}
    bind:value={() => draft ?? stored, type}
    onfocus={() => (focused = true)}
    onblur={() => {
      focused = false;
      save();
    }}></textarea>
</section>

<style>
  textarea {
    display: block;
    min-height: 84px;
    margin-top: var(--space-2);
    padding: var(--space-2) var(--space-3);
    field-sizing: content;
    resize: vertical;
  }

  textarea::placeholder {
    color: var(--ink-2);
  }
</style>
