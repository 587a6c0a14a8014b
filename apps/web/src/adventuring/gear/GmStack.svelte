<!-- The GM's hand on one stack of a pack or a pile: its count, and the secret notes. -->
<script lang="ts">
  import type { Place, StackView } from '@dodeca/adventuring/public';
  import SavedField from '../../adventuring/forms/SavedField.svelte';
  import { useTabletop } from '../../session/tabletop.svelte.ts';
  import { sendRule } from '../adventure.ts';
  import { typedNumber } from '../overrides/override.ts';

  const { place, stack }: { place: Place; stack: StackView } = $props();
  const top = useTabletop();

  const notes = $derived(
    stack.notes.length > 0 ? stack.notes : [{ text: '', count: stack.lot.count }],
  );

  const setCount = (count: number): Promise<boolean> =>
    sendRule(top, { type: 'set-stack', place, stack: stack.id, count });

  const setNote = (was: string, note: string): Promise<boolean> =>
    sendRule(top, {
      type: 'note-item',
      place,
      stack: stack.id,
      was: was || null,
      note: note || null,
    });
</script>

{#each notes as { text, count }, index (index)}
  <SavedField
    label="Secret note{count < stack.lot.count ? `, on ${count} of them` : ''}"
    placeholder="Players never get this"
    value={text}
    save={(note: string) => setNote(text, note)}
  />
{/each}
<div>
  <SavedField
    numeric
    label="Count"
    name="{stack.name}, count"
    value={String(stack.lot.count)}
    save={(text: string) => setCount(text ? typedNumber(text) : stack.lot.count)}
  />
  <button class="button" aria-label="Remove {stack.name}" onclick={() => setCount(0)}>
    Remove
  </button>
</div>

<style>
  div {
    display: flex;
    align-items: end;
    gap: 6px;
  }
</style>
