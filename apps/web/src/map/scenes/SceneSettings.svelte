<script lang="ts">
  import { type Grid, GRIDS, MAP_LIMITS, PICTURE_TYPES, type Point } from '@dodeca/maps';
  import { type Answer, type CommandOf, LIMITS, type SceneView } from '@dodeca/protocol';
  import { amending } from '../../shell/connection/amend.ts';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import FilePick from '../../ui/FilePick.svelte';
  import InPlace from '../../ui/InPlace.svelte';
  import { notices } from '../../ui/notices.svelte.ts';
  import Rule from '../../ui/Rule.svelte';
  import { useMapDesk } from '../board/map-desk.svelte.ts';
  import FogChoice from '../tools/FogChoice.svelte';
  import { importing } from './importing.svelte.ts';
  import SceneMeasures from './SceneMeasures.svelte';

  const { scene }: { scene: SceneView } = $props();
  const [top, desk] = [useTabletop(), useMapDesk()];

  const GRID_NAMES: Record<Grid, string> = {
    square: 'Squares',
    hex: 'Hexes in rows',
    'hex-columns': 'Hexes in columns',
    none: 'No grid',
  };

  const { layout } = $derived(scene);
  const windows = $derived(
    Object.values(layout.doors).filter(({ kind }) => kind === 'window').length,
  );

  const set = (to: Omit<CommandOf<'set-scene'>, 'type' | 'scene'>): Promise<Answer> =>
    top.send({ type: 'set-scene', scene: scene.id, ...to });

  const setSize = amending(
    () => ({ width: layout.width, height: layout.height }),
    (size) => set({ size }),
  );

  async function resize(which: 'width' | 'height', cells: number): Promise<boolean> {
    if (Number.isInteger(cells) && cells >= 1 && cells <= MAP_LIMITS.side)
      return (await setSize((size) => ({ ...size, [which]: cells }))).ok;
    notices.show({ text: `A side is from 1 to ${MAP_LIMITS.side} cells.`, tone: 'warning' });
    return false;
  }

  async function remove(): Promise<void> {
    const { name } = scene;
    if (!(await top.send({ type: 'delete-scene', scene: scene.id })).ok) return;
    // By the time of a late answer, the latest action may be someone else's.
    const latest = top.gm?.undo;
    const undo = (action: string): void => void top.send({ type: 'undo', action });
    notices.show({
      text: `${name} is deleted.`,
      tone: 'plain',
      ...(latest?.label === `${name} is deleted` && {
        offer: { label: 'Undo', take: () => undo(latest.action) },
      }),
    });
  }

  function show(at: Point): void {
    desk.listing = false;
    desk.map?.centreOn(at);
  }
</script>

{#snippet side(label: string, which: 'width' | 'height')}
  <InPlace
    required
    name="scene-{which}:{scene.id}"
    caption={label}
    inputmode="numeric"
    value={String(layout[which])}
    save={(text: string) => resize(which, Number(text))}
  />
{/snippet}

<section aria-label="Scene settings">
  <InPlace
    required
    name="scene-name:{scene.id}"
    caption="Name"
    maxlength={LIMITS.tableNameLength}
    value={scene.name}
    save={(name: string) => set({ name })}
  />
  <label>
    Grid
    <select class="field" bind:value={() => layout.grid, (grid) => void set({ grid })}>
      {#each GRIDS as grid (grid)}<option value={grid}>{GRID_NAMES[grid]}</option>{/each}
    </select>
  </label>
  <div class="wide"><span>Fog</span><FogChoice {scene} /></div>
  {#if layout.picture}
    <button class="button" onclick={() => ([desk.mode, desk.listing] = ['fit', false])}>
      Fit the grid
    </button>
  {:else}
    {@render side('Columns', 'width')}
    {@render side('Rows', 'height')}
  {/if}
  <SceneMeasures {scene} />
  <FilePick
    accept={PICTURE_TYPES}
    take={(file: File) => void importing.start(top, desk, file, scene.id)}
  >
    {layout.picture ? 'Change the picture' : 'Add a picture'}
  </FilePick>
  {#if windows > 0}
    <button class="button" onclick={() => top.send({ type: 'windows-to-doors', scene: scene.id })}>
      Windows to doors
    </button>
  {/if}
  {#if scene.id !== top.gm?.partyScene}<button class="button outline" onclick={remove}>
      Delete the scene
    </button>{/if}
</section>

{#each Object.entries(scene.notes) as [id, { at, title }], index (id)}
  {#if index === 0}<Rule title="Notes" />{/if}
  <button class="choice note" onclick={() => show(at)}>{title}</button>
{/each}

<style>
  section {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
    --number-width: auto;
  }
  label,
  span {
    color: var(--text-2);
    font-size: var(--text-xs);
  }
  label {
    display: grid;
    align-content: start;
    gap: 2px;
  }
  section :global(.field) {
    color: var(--text);
  }
  .wide {
    grid-column: 1 / -1;
  }
  .note {
    padding: var(--space-2) var(--space-3);
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
</style>
