<!-- Who has a page or a folder of one's own. -->
<script lang="ts">
  import type { Answer, SeatId } from '@dodeca/protocol';
  import Check from '@lucide/svelte/icons/check';
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { amending } from '../../../shell/connection/amend.ts';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';

  type Audience = SeatId[] | 'everyone';

  const { shownTo, send }: { shownTo: Audience; send: (to: Audience) => Promise<Answer> } =
    $props();
  const top = useTabletop();

  const others = $derived(
    Object.entries(top.table.seats).filter(([seat]) => seat !== top.seat?.id),
  );
  const everyone = $derived(shownTo === 'everyone');
  const readers = $derived(seatsIn(shownTo));

  function seatsIn(audience: Audience): SeatId[] {
    return others
      .map(([seat]) => seat)
      .filter((seat) => audience === 'everyone' || audience.includes(seat));
  }

  const show = amending<Audience>(
    () => shownTo,
    (to) => send(to),
  );

  const setReader = (seat: SeatId, reads: boolean): unknown =>
    show((to) => [...seatsIn(to).filter((each) => each !== seat), ...(reads ? [seat] : [])]);
</script>

<div role="group" aria-label="Show to">
  <button
    class={['button', { main: everyone }]}
    aria-pressed={everyone}
    onclick={() => show(() => (everyone ? [] : 'everyone'))}
  >
    <Eye size={16} /> Show to everyone
  </button>
  {#each others as [seat, { name }] (seat)}
    {const has = $derived(readers.includes(seat))}
    <button
      class={['button', { main: has }]}
      aria-pressed={has}
      onclick={() => setReader(seat, !has)}
    >
      {#if has}<Check size={16} />{/if}
      {name}
    </button>
  {/each}
  {#if everyone || readers.length > 0}
    <button class="button" onclick={() => show(() => [])}><EyeOff size={16} /> Take back</button>
  {/if}
</div>
<p class="quiet">
  Whoever you take it back from loses its text and pictures, in the replay too. Its title stays in
  their log.
  {#if top.session.seen.gallery?.delay}Spectators are behind, and still get it for as long as it was
    shown.{/if}
</p>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  p {
    font-size: var(--text-sm);
  }
</style>
