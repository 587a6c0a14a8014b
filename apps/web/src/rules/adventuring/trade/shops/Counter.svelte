<!-- The customer's side of a shop. -->
<script lang="ts">
  import { GROUPS } from '@dodeca/adventuring/public';
  import { untrack } from 'svelte';
  import { useTabletop } from '../../../../shell/connection/tabletop.svelte.ts';
  import Tabs from '../../../../ui/Tabs.svelte';
  import HowMany from '../../forms/HowMany.svelte';
  import HeroChips from '../../gear/HeroChips.svelte';
  import { playable } from '../../gear/holders.ts';
  import ItemLore from '../../gear/ItemLore.svelte';
  import Outlook from '../../gear/Outlook.svelte';
  import StepButton from '../../gear/StepButton.svelte';
  import Purse from '../Purse.svelte';
  import Shelf from '../Shelf.svelte';
  import { saleTickets, SELL, type ShopWithId, wareTickets } from './tickets.ts';
  import WareTile from '../WareTile.svelte';

  const { shop }: { shop: ShopWithId } = $props();
  const top = useTabletop();

  let who = $state<string | null>(null);
  let wantedTab = $state<string | null>(null);
  let picked = $state.raw<{ id: string; count: number } | null>(null);
  let till = $state<HTMLElement>();

  const heroes = $derived(playable(top));
  const hero = $derived(heroes.find(({ id }) => id === who) ?? heroes[0]);
  const tickets = $derived([
    ...wareTickets(top, shop, hero),
    ...(hero ? saleTickets(top, shop, hero) : []),
  ]);
  const tabs = $derived([
    ...GROUPS.filter((group) => tickets.some(({ tab }) => tab === group)),
    ...(hero ? [SELL] : []),
  ]);
  // It opens on a shelf where there is something that the hero can buy.
  const firstTab = untrack(() =>
    tabs.find((each) => tickets.some(({ tab, barred }) => tab === each && !barred)),
  );
  const tab = $derived(tabs.find((each) => each === (wantedTab ?? firstTab)) ?? tabs[0] ?? '');
  const shown = $derived(tickets.filter((each) => each.tab === tab));
  const ticket = $derived(shown.find(({ id }) => id === picked?.id));
  const count = $derived(Math.min(picked?.count ?? 1, ticket?.most ?? 1));
  const deal = $derived(ticket?.deal(count));

  // The till is after every tile, which is a long way by keyboard.
  $effect(() => till?.focus({ preventScroll: true }));
</script>

{#if hero}
  {#if heroes.length > 1}
    <HeroChips label="Shopping for" {heroes} chosen={[hero]} tap={(id: string) => (who = id)} />
  {/if}
  <Purse {hero} prospect={deal?.step.prospect} />
{/if}
<Tabs label="Shelves" names={tabs} bind:open={() => tab, (to: string) => (wantedTab = to)} />
<div class="floor">
  <Shelf label={tab}>
    {#each shown as { id, kind, name, price, note, badge, barred, usual } (id)}
      <WareTile
        {...{ kind, name, price, note, badge, barred }}
        chosen={id === picked?.id}
        choose={() => (picked = id === picked?.id ? null : { id, count: usual })}
      />
    {:else}
      <p class="quiet">{tab === SELL ? 'The pack is empty.' : 'The shelves are bare.'}</p>
    {/each}
  </Shelf>
</div>
{#if ticket && deal}
  {#key ticket.id}
    <section aria-label="Deal" tabindex="-1" bind:this={till}>
      <div class="terms">
        <h3>{deal.title}</h3>
        <ItemLore kind={ticket.kind} />
        <Outlook step={deal.step} />
      </div>
      <div class="buttons">
        {#if ticket.most > 1}
          <HowMany
            {count}
            most={ticket.most}
            set={(to: number) => (picked = { id: ticket.id, count: to })}
          />
        {/if}
        <StepButton main step={deal.step} name={deal.button} done={() => (picked = null)} />
        <button class="button bare" onclick={() => (picked = null)}>Leave it</button>
      </div>
    </section>
  {/key}
{/if}

<style>
  /* The dialog keeps its size from shelf to shelf, so that the tabs stay under the finger. */
  .floor {
    min-height: 76dvh;
  }

  section {
    position: sticky;
    bottom: -8px;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-4);
    border-radius: var(--radius-lg);
    outline: none;
    background: var(--gold-wash);
    box-shadow: var(--shadow-float);
  }

  .terms {
    display: grid;
    flex: 1 1 260px;
    gap: var(--space-1);
  }

  h3 {
    font-size: var(--text-xl);
    overflow-wrap: anywhere;
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  .bare {
    padding: 0 var(--space-2);
  }
</style>
