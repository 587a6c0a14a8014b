<script lang="ts">
  import { useMapDesk } from '../../../map/board/map-desk.svelte.ts';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';

  const { monster }: { monster: string } = $props();
  const [top, desk] = [useTabletop(), useMapDesk()];

  function place(): void {
    const at = desk.spotFor(top.table.scene?.layout);
    void top.send({ type: 'place', monster, count: 1, hidden: true, at });
  }
</script>

<button class="button" onclick={place}>Place, hidden</button>
