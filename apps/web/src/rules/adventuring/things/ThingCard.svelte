<!-- A monster of the bestiary or an item, as a link in a page opens it. -->
<script lang="ts">
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { usePanels } from '../../../table/frame/panels.svelte.ts';
  import PinnedPages from '../../../table/journal/PinnedPages.svelte';
  import type { NamedThing } from '../../../table/rule-set-ui.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import Page from '../../../ui/Page.svelte';
  import Unfetched from '../../../ui/Unfetched.svelte';
  import { kitOf, referenceOf, sendRule, worldOf } from '../adventure.ts';
  import ItemLore from '../gear/ItemLore.svelte';
  import LinkedMonster from './LinkedMonster.svelte';

  const { thing }: { thing: NamedThing } = $props();
  const [top, panels] = [useTabletop(), usePanels()];

  const item = $derived(
    worldOf(top).trade.own.find(({ id }) => id === thing.id) ??
      (thing.id in kitOf(top).items ? thing.id : null),
  );

  const close = (): void => void (panels.card = null);

  const give = (creature: string): Promise<boolean> =>
    sendRule(top, { type: 'put-item', place: { creature }, item: thing.id, count: 1 });
</script>

<Dialog bind:open={() => true, close} title={thing.name}>
  <Page title={thing.name}>
    {#if thing.kind === 'monster'}
      {#await referenceOf(top).codex() then { codex }}
        <LinkedMonster {codex} id={thing.id} />
      {:catch}<Unfetched />{/await}
    {:else if item}
      {const { group, detail } = $derived(kitOf(top).describe(item))}
      <p class="quiet">{[group, detail].filter(Boolean).join(' · ')}</p>
      <ItemLore kind={item} />
      <div>
        {#each top.gm ? top.heroes : [] as { id, name } (id)}
          <button class="button" onclick={() => give(id)}>Give to {name}</button>
        {/each}
      </div>
      <PinnedPages {thing} />
    {/if}
  </Page>
</Dialog>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
</style>
