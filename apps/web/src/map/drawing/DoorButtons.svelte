<!-- Doors for keyboards and screen readers. Real clicks and taps are read by the map. -->
<script lang="ts">
  import { along, cellAt, type Door, type Layout, type Point } from '@dodeca/maps';
  import { CELL } from './camera.ts';
  import { DOOR_NAMES } from './door-names.ts';

  interface Props {
    doors: Layout['doors'];
    /** Why a door cannot be opened or shut now. */
    barTo: (door: Door) => string | undefined;
    ondoor: (door: string) => void;
    onreach: (cell: Point) => void;
  }

  const { doors, barTo, ondoor, onreach }: Props = $props();
</script>

{#each Object.entries(doors) as [id, door] (id)}
  {const middle = $derived(along(door.line, 0.5))}
  <button
    type="button"
    aria-label="{DOOR_NAMES[door.kind]}, {door.open ? 'open' : 'shut'}"
    title={barTo(door)}
    data-door={middle.join()}
    style:left="{middle[0] * CELL.usual}px"
    style:top="{middle[1] * CELL.usual}px"
    onclick={(event) => event.detail === 0 && ondoor(id)}
    onfocus={(event) => event.currentTarget.matches(':focus-visible') && onreach(cellAt(middle))}
  ></button>
{/each}

<style>
  button {
    position: absolute;
    width: 28px;
    height: 28px;
    margin: -14px;
    border-radius: 50%;
  }

  [title] {
    cursor: not-allowed;
  }
</style>
