<script lang="ts">
  import { itemOf, type Kind } from '@dodeca/adventuring/public';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Art from '../../../ui/Art.svelte';
  import PhaseChip from '../../../ui/PhaseChip.svelte';
  import { kitOf } from '../adventure.ts';

  interface Props {
    kind: Kind;
    name: string;
    /** Where it is not the one that players see. */
    art?: string;
    price: string;
    /** Such as "Load 2" or "No room". */
    note: string;
    /** Such as "2 left". */
    badge?: string | null;
    barred?: boolean;
    chosen: boolean;
    choose: () => void;
  }

  const { kind, name, art, price, note, badge, barred = false, chosen, choose }: Props = $props();
  const top = useTabletop();
  const kit = $derived(kitOf(top));
  const { detail, mark } = $derived(kit.describe(kind));
</script>

<button class={['choice', { barred }]} aria-pressed={chosen} onclick={choose}>
  <span class="display name">{name}</span>
  <span class="top">
    <Art art={art ?? itemOf(kit, kind).art} size={52} />
    <span class="marks">
      {#if mark}<PhaseChip text={mark} />{/if}
      {#if badge}<b>{badge}</b>{/if}
    </span>
  </span>
  <span class="detail quiet">{detail}</span>
  <span class="foot"><b>{price}</b> <span class="note">{note}</span></span>
</button>

<style>
  button {
    display: flex;
    flex-direction: column;
    gap: 2px;
    min-height: 148px;
    padding: var(--space-3);
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }

  .top,
  .foot {
    display: flex;
    justify-content: space-between;
    gap: var(--space-1);
    width: 100%;
  }

  .top {
    order: -1;
    margin-bottom: var(--space-1);
    color: var(--paper-line);
  }

  [aria-pressed='true'] .top {
    color: var(--gold);
  }

  .marks {
    display: grid;
    align-content: start;
    justify-items: end;
    gap: var(--space-1);
    color: var(--ally);
    font-size: var(--text-xs);
    text-align: right;
  }

  .name {
    font-size: var(--text-lg);
  }

  .detail {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  .foot {
    margin-top: auto;
    padding-top: var(--space-2);
  }

  .note {
    color: var(--text-2);
  }

  .barred[aria-pressed='false'] {
    background: none;
    box-shadow: inset 0 0 0 1px var(--line);
  }

  .barred :is(.top, .name) {
    color: var(--text-3);
  }

  .barred .note {
    color: var(--warn);
  }
</style>
