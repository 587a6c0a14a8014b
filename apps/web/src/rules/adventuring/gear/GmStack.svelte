<!-- The GM's hand on one stack of a pack or a pile: its count, and the secret notes. -->
<script lang="ts">
  import { isOwn, type Place, type StackView } from '@dodeca/adventuring/public';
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

  const disguised = $derived(isOwn(stack.lot) && stack.lot.item.face && stack.lot.item);

  const identify = (all: boolean): Promise<boolean> =>
    sendRule(top, { type: 'identify-item', place, stack: stack.id, all });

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

{#if disguised}
  <div class="secret">
    <p>It is really <b>{disguised.name}</b>.</p>
    <button class="button" onclick={() => identify(true)}>Identify all</button>
    <button class="button" onclick={() => identify(false)}>Identify one</button>
  </div>
{/if}
{#if stack.cursed}
  <div class="secret">
    <p>
      {stack.lot.curse === 'shown' ? 'It is cursed.' : 'It is cursed, which players do not know.'}
    </p>
    {#if 'creature' in place}
      <button
        class="button"
        onclick={() => sendRule(top, { type: 'lift-curse', ...place, stack: stack.id })}
      >
        Lift the curse
      </button>
    {/if}
  </div>
{/if}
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

  .secret {
    flex-wrap: wrap;
    align-items: center;
  }

  p {
    flex: 1 1 100%;
    overflow-wrap: anywhere;
  }
</style>
