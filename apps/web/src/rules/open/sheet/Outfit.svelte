<!-- The light that a creature carries, and for the GM, which sheet it has. -->
<script lang="ts">
  import { OPEN_LIMITS, type OpenSheetView } from '@dodeca/open/public';
  import { counted, type CreatureView, isHero } from '@dodeca/protocol';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { sendOpen, worldOf } from '../open-table.ts';

  const { creature, sheet }: { creature: CreatureView; sheet: OpenSheetView } = $props();
  const top = useTabletop();

  const RADII = Array.from({ length: OPEN_LIMITS.light }, (_, index) => index + 1);

  const world = $derived(worldOf(top));
  const usual = $derived(world?.uses[isHero(creature) ? 'heroes' : 'monsters']);

  /** A choice that is refused does not stay in the box. */
  async function choose(
    box: HTMLSelectElement,
    was: string,
    send: Promise<boolean>,
  ): Promise<void> {
    if (!(await send)) box.value = was;
  }

  const setLight = (light: number): Promise<boolean> =>
    sendOpen(top, { type: 'set-light', creature: creature.id, light });

  const give = (layout: string): Promise<boolean> =>
    sendOpen(top, {
      type: 'give-layout',
      creature: creature.id,
      layout: layout === usual ? null : layout,
    });
</script>

<div>
  <label>
    Light it carries
    <select
      class="field"
      value={String(sheet.light)}
      onchange={({ currentTarget: box }) =>
        choose(box, String(sheet.light), setLight(Number(box.value)))}
    >
      <option value="0">None</option>
      {#each RADII as radius (radius)}
        <option value={String(radius)}>{counted(radius, 'cell')}</option>
      {/each}
    </select>
  </label>
  {#if world}
    <label>
      Its sheet
      <select
        class="field"
        value={sheet.layout}
        onchange={({ currentTarget: box }) => choose(box, sheet.layout, give(box.value))}
      >
        {#each Object.entries(world.layouts) as [id, { name }] (id)}<option value={id}>
            {name}
          </option>{/each}
      </select>
    </label>
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 6px;
  }

  label {
    display: grid;
    gap: 2px;
    font-size: var(--text-sm);
    font-weight: 700;
  }

  select {
    font-weight: 400;
    text-overflow: ellipsis;
  }
</style>
