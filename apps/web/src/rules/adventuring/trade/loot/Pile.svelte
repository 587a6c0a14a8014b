<script lang="ts">
  import type { PileView } from '@dodeca/adventuring/public';
  import { useTabletop } from '../../../../shell/connection/tabletop.svelte.ts';
  import Art from '../../../../ui/Art.svelte';
  import InPlace from '../../../../ui/InPlace.svelte';
  import { sendRule } from '../../adventure.ts';
  import AddItem from '../../gear/AddItem.svelte';
  import type { Carrier } from '../../gear/holders.ts';
  import { typedNumber } from '../../overrides/override.ts';
  import PileTrapRow from '../../traps/PileTrapRow.svelte';
  import PileGold from './PileGold.svelte';
  import PileStack from './PileStack.svelte';

  const { pile, hero }: { pile: PileView; hero: Carrier | undefined } = $props();
  const top = useTabletop();

  const taker = $derived(pile.shown ? hero : undefined);

  const change = (to: { name?: string; shown?: boolean; gold?: number }): Promise<boolean> =>
    sendRule(top, { type: 'set-pile', pile: pile.id, ...to });
</script>

<section class={{ secret: !pile.shown }} aria-label={pile.name}>
  <header>
    {#if pile.ground}<Art art="knapsack" size={30} />{:else}<Art
        art="open-treasure-chest"
        size={30}
      />{/if}
    <h3>{pile.name}</h3>
    {#if top.gm && !pile.ground}
      <button
        class={['button', { main: !pile.shown }]}
        onclick={() => change({ shown: !pile.shown })}
      >
        {pile.shown ? 'Hide' : 'Show the party'}
      </button>
    {/if}
  </header>
  <ul>
    {#each pile.stacks as stack (stack.id)}<PileStack pile={pile.id} {stack} hero={taker} />{/each}
  </ul>
  {#if pile.gold > 0 && pile.shown}<PileGold {pile} hero={taker} />{/if}
  {#if top.gm}
    <AddItem place={{ pile: pile.id }} />
    {#if !pile.ground}<PileTrapRow {pile} />{/if}
    <footer>
      <InPlace
        required
        name="pile-name:{pile.id}"
        caption="Name"
        value={pile.name}
        save={(name: string) => change({ name })}
      />
      <InPlace
        inputmode="numeric"
        name="pile-gold:{pile.id}"
        caption="Gold"
        value={String(pile.gold)}
        save={(text: string) => change({ gold: typedNumber(text) })}
      />
      <button
        class="button outline"
        onclick={() => sendRule(top, { type: 'remove-pile', pile: pile.id })}
      >
        Clear away
      </button>
    </footer>
  {/if}
</section>

<style>
  section,
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  section {
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
  }

  .secret {
    border: 1px dashed var(--edge);
  }

  header,
  footer {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  footer {
    align-items: end;
  }

  h3 {
    flex: 1;
    font-size: var(--text-lg);
    overflow-wrap: anywhere;
  }
</style>
