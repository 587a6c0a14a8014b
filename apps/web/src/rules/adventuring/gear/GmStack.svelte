<!-- The GM's hand on one stack of a pack or a pile: its count, and the secret notes. -->
<script lang="ts">
  import type { Place, StackView } from '@dodeca/adventuring/public';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import InPlace from '../../../ui/InPlace.svelte';
  import { sendRule } from '../adventure.ts';
  import { typedNumber } from '../overrides/override.ts';

  const { place, stack }: { place: Place; stack: StackView } = $props();
  const top = useTabletop();

  const subject = $derived(`${Object.values(place).join()}:${stack.id}`);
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
  <InPlace
    name="item-note:{subject}:{index}"
    caption="Secret note{count < stack.lot.count ? `, on ${count} of them` : ''}"
    placeholder="Players never get this"
    value={text}
    save={(note: string) => setNote(text, note)}
  />
{/each}
<div>
  <InPlace
    inputmode="numeric"
    required
    name="item-count:{subject}"
    caption="Count"
    label="{stack.name}, count"
    value={String(stack.lot.count)}
    save={(text: string) => setCount(typedNumber(text))}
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
