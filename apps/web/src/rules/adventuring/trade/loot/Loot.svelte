<script lang="ts">
  import { useTabletop } from '../../../../shell/connection/tabletop.svelte.ts';
  import { useDraft } from '../../../../ui/drafts.svelte.ts';
  import Page from '../../../../ui/Page.svelte';
  import Tabs from '../../../../ui/Tabs.svelte';
  import { sendRule, worldOf } from '../../adventure.ts';
  import HeroChips from '../../gear/HeroChips.svelte';
  import { playable } from '../../gear/holders.ts';
  import OwnItems from '../own-items/OwnItems.svelte';
  import Pile from './Pile.svelte';
  import Purse from '../Purse.svelte';

  const SIDES = ['Piles', 'Your own items'] as const;

  const { close }: { close: () => void } = $props();
  const top = useTabletop();

  let side = $state<(typeof SIDES)[number]>('Piles');
  let who = $state<string | null>(null);
  const draft = useDraft('new-pile', () => '');

  const { piles } = $derived(worldOf(top).trade);
  const heroes = $derived(playable(top));
  const hero = $derived(heroes.find(({ id }) => id === who) ?? heroes[0]);

  function make(event: SubmitEvent): void {
    event.preventDefault();
    void draft.submit((name) => sendRule(top, { type: 'make-pile', name }));
  }
</script>

<Page title="Loot">
  {#if top.gm}<Tabs label="Loot" names={SIDES} bind:open={side} />{/if}
  {#if side === 'Piles'}
    {#if top.gm}
      <form onsubmit={make}>
        <input
          class="field"
          aria-label="Name of a new pile"
          placeholder="Say, The goblins’ chest"
          required
          bind:value={draft.value}
        />
        <button class={['button', { main: piles.length === 0 }]}>Make a pile</button>
      </form>
    {/if}
    {#if hero && piles.some(({ shown }) => shown)}
      {#if heroes.length > 1}
        <HeroChips label="Taking for" {heroes} chosen={[hero]} tap={(id: string) => (who = id)} />
      {/if}
      <Purse {hero} />
    {/if}
    {#each piles as pile (pile.id)}
      <Pile {pile} {hero} />
    {:else}
      <p class="quiet">
        {top.gm
          ? 'Make a pile and fill it. The party sees it only when you show it.'
          : 'It has all been taken. What you took is in the pack on your sheet.'}
      </p>
      {#if !top.gm}<button class="button" onclick={close}>Back to the table</button>{/if}
    {/each}
  {:else}
    <OwnItems />
  {/if}
</Page>

<style>
  form {
    display: flex;
    gap: 6px;
  }
</style>
