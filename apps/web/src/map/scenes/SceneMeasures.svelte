<!-- A scene's scale and diagonals, and the pace at which a region is crossed. They lie in the settings' grid. -->
<script lang="ts">
  import { DIAGONALS, type Diagonals, type Region, type Scale, USUAL_REGION } from '@dodeca/maps';
  import { type Answer, type CommandOf, LIMITS, type SceneView } from '@dodeca/protocol';
  import { amending } from '../../shell/connection/amend.ts';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import InPlace from '../../ui/InPlace.svelte';
  import { notices } from '../../ui/notices.svelte.ts';
  import Switch from '../../ui/Switch.svelte';

  const { scene }: { scene: SceneView } = $props();
  const top = useTabletop();

  const RULES: Record<Diagonals, string> = {
    one: 'Count as one',
    alternate: 'One and two in turn',
    two: 'Count as two',
    straight: 'As the crow flies',
  };
  const CELLS: Scale = { size: 1, unit: 'cells' };

  const { grid, scale = CELLS, diagonals, region, picture, outdoors } = $derived(scene.layout);

  const set = (to: Omit<CommandOf<'set-scene'>, 'type' | 'scene'>): Promise<Answer> =>
    top.send({ type: 'set-scene', scene: scene.id, ...to });
  const setScale = amending(
    () => scale,
    (to) => set({ scale: to.size === CELLS.size && to.unit === CELLS.unit ? null : to }),
  );
  const setRegion = amending<Region>(
    () => region ?? USUAL_REGION.region,
    (to) => set({ region: to }),
  );

  /** Many write one and a half as 1,5. */
  async function saveNumber(
    text: string,
    save: (amount: number) => Promise<Answer>,
  ): Promise<boolean> {
    const amount = Number(text.replace(/,(?=\d{1,2}$)/, '.'));
    if (amount > 0) return (await save(amount)).ok;
    notices.show({ text: 'That must be a number above 0, such as 5 or 1.5.', tone: 'warning' });
    return false;
  }

  const flipRegion = (): Promise<Answer> =>
    set(
      region
        ? { region: null }
        : { ...USUAL_REGION, scale: scene.layout.scale ?? USUAL_REGION.scale },
    );
</script>

{#snippet travel(caption: string, key: 'pace' | 'roadPace' | 'sight')}
  <InPlace
    required
    name="scene-{key}:{scene.id}"
    {caption}
    inputmode="decimal"
    value={String(region?.[key])}
    save={(text: string) =>
      saveNumber(text, (amount) => setRegion((was) => ({ ...was, [key]: amount })))}
  />
{/snippet}

<InPlace
  required
  name="scene-scale:{scene.id}"
  caption="A cell is"
  inputmode="decimal"
  value={String(scale.size)}
  save={(text: string) => saveNumber(text, (size) => setScale((was) => ({ ...was, size })))}
/>
<InPlace
  required
  name="scene-unit:{scene.id}"
  caption="Unit"
  maxlength={LIMITS.unitLength}
  value={scale.unit}
  save={(unit: string) => setScale((was) => ({ ...was, unit }))}
/>
{#if grid === 'square'}
  <label class="wide">
    Diagonals
    <select
      class="field"
      bind:value={
        () => diagonals ?? '', (rule) => void set({ diagonals: rule === '' ? null : rule })
      }
    >
      <option value="">Count as one, but areas are round</option>
      {#each DIAGONALS as rule (rule)}<option value={rule}>{RULES[rule]}</option>{/each}
    </select>
  </label>
{/if}
{#if picture ?? outdoors}
  <div class="wide">
    <Switch
      label="A region: the party travels as one marker"
      on={region !== undefined}
      flip={flipRegion}
    />
  </div>
{/if}
{#if region}
  {@render travel(`Pace, in ${scale.unit}`, 'pace')}
  <label>
    Pace is for
    <select
      class="field"
      bind:value={() => region.per, (per) => void setRegion((was) => ({ ...was, per }))}
    >
      <option value="hour">An hour</option>
      <option value="day">A day</option>
    </select>
  </label>
  {#if !picture}{@render travel('Pace on roads', 'roadPace')}{/if}
  {#if scene.fog === 'sight'}{@render travel('Sight, in cells', 'sight')}{/if}
{/if}

<style>
  label {
    display: grid;
    align-content: start;
    gap: 2px;
    color: var(--text-2);
    font-size: var(--text-xs);
  }
  .wide {
    grid-column: 1 / -1;
  }
</style>
