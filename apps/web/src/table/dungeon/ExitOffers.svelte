<!-- Offers the way to a hero who stands on an exit. -->
<script lang="ts">
  import type { ExitOffer } from '@dodeca/protocol';
  import X from '@lucide/svelte/icons/x';
  import { useMapDesk } from '../../map/board/map-desk.svelte.ts';
  import { useSelection } from '../../map/selection.svelte.ts';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { EXIT_KINDS, exitName } from './exit-kinds.ts';

  const [top, desk, selection] = [useTabletop(), useMapDesk(), useSelection()];

  const keyOf = ({ creature, exit, stance }: ExitOffer): string => `${creature} ${exit} ${stance}`;

  const offers = $derived(
    (top.seat?.exits ?? []).flatMap((offer) => {
      const { creature } = offer;
      const [hero, exit] = [top.table.creatures[creature], top.table.scene?.exits?.[offer.exit]];
      const inHand = desk.moved.includes(creature) || selection.has(creature);
      const isOwn = !top.gm || (inHand && offer.stance !== 'asked');
      return hero && exit && isOwn ? { offer, hero, exit, key: keyOf(offer) } : [];
    }),
  );

  /** Those that were waved away, or opened after an arrival, for as long as they stand. */
  let folded = $state<Record<string, boolean>>({});
  $effect(() => {
    const kept = Object.entries(folded).filter(([key]) => offers.some((each) => each.key === key));
    if (kept.length < Object.keys(folded).length) folded = Object.fromEntries(kept);
  });

  const take = ({ creature, exit }: ExitOffer, together: boolean): unknown =>
    top.send({ type: 'take-exit', creature, exit, together });
</script>

{#each offers as { offer, hero, exit, key } (key)}
  {const { creature, stance, hasCompany } = $derived(offer)}
  {const Icon = $derived(EXIT_KINDS[exit.kind].icon)}
  {const way = $derived(`the ${exit.kind}`)}
  {#if folded[key] ?? stance === 'arrived'}
    <button class="button floating" onclick={() => (folded[key] = false)}>
      <Icon size={18} />
      <span class="clipped">
        {stance === 'arrived' ? 'Back by' : 'Take'}
        {way}{offers.length > 1 ? `: ${hero.name}` : '…'}
      </span>
    </button>
  {:else}
    <div class="floating" role="group" aria-label="{exitName(exit)}, for {hero.name}">
      <p role="status">
        <Icon size={18} />
        <span>
          {#if stance === 'asked'}
            <b>{hero.name}</b> waits for the GM’s word.
          {:else if stance === 'refused' && !top.gm}
            The GM does not let <b>{hero.name}</b> take {way} now.
          {:else}
            <b>{hero.name}</b> is at {way}{exit.name ? `: ${exit.name}` : '.'}
          {/if}
        </span>
      </p>
      <div>
        {#if stance === 'asked'}
          <button
            class="button"
            onclick={() => top.send({ type: 'answer-exit', creature, allow: false })}
          >
            Never mind
          </button>
        {:else}
          {#if hasCompany}
            <button class={['button', { main: !top.fight }]} onclick={() => take(offer, true)}>
              Go with the group
            </button>
            <button class={['button', { main: top.fight }]} onclick={() => take(offer, false)}>
              Go alone
            </button>
          {:else}
            <button class="button main" onclick={() => take(offer, false)}>Take {way}</button>
          {/if}
          <button
            class="button bare square"
            aria-label="Stay here"
            title="Stay here"
            onclick={() => (folded[key] = true)}
          >
            <X size={18} />
          </button>
        {/if}
      </div>
    </div>
  {/if}
{/each}

<style>
  .floating {
    width: fit-content;
    max-width: 100%;
    pointer-events: auto;
  }

  div,
  p {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }

  div.floating {
    flex-wrap: wrap;
    justify-content: center;
    padding: 3px;
    border-radius: var(--radius-lg);
  }

  p {
    gap: var(--space-2);
    padding: var(--space-1) var(--space-2);
    overflow-wrap: anywhere;
  }
</style>
