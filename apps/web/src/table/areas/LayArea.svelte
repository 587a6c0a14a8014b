<!-- Takes up the area tool, to pick an option's targets with. -->
<script lang="ts">
  import Cone from '@lucide/svelte/icons/cone';
  import { type Laying, useMapDesk } from '../../map/board/map-desk.svelte.ts';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';

  interface Props extends Omit<Laying, 'among'> {
    /** Left out, those that the option is offered. */
    among?: Laying['among'];
    /** In a row that has little room. */
    terse?: boolean;
    onlay?: () => void;
  }

  const { actor, option, confirm, take, among, terse = false, onlay }: Props = $props();
  const [top, desk] = [useTabletop(), useMapDesk()];

  const label = $derived(
    option.area ? `Lay the area, a ${option.area.shape}` : 'Pick with an area',
  );

  function lay(): void {
    const laying = { actor, option, confirm, take };
    desk.laying = {
      ...laying,
      among: among ?? (() => top.targetsFor(laying.actor, laying.option)),
    };
    desk.mode = 'area';
    onlay?.();
  }
</script>

{#if top.table.scene}
  <button
    class={['button', { 'bare named': terse, wide: !terse }]}
    aria-label={label}
    onclick={lay}
  >
    <Cone size={18} />{terse ? 'Area' : label}
  </button>
{/if}

<style>
  .wide {
    width: 100%;
  }
</style>
