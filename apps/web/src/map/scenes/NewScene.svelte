<script lang="ts">
  import { DUNGEON_SIZES, type DungeonSize } from '@dodeca/maps';
  import { LIMITS } from '@dodeca/protocol';
  import Compass from '@lucide/svelte/icons/compass';
  import Dices from '@lucide/svelte/icons/dices';
  import PencilRuler from '@lucide/svelte/icons/pencil-ruler';
  import Trees from '@lucide/svelte/icons/trees';
  import Upload from '@lucide/svelte/icons/upload';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { useDraft } from '../../ui/drafts.svelte.ts';
  import FilePick from '../../ui/FilePick.svelte';
  import Kept from '../../ui/Kept.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { type MapMode, useMapDesk } from '../board/map-desk.svelte.ts';
  import { importing } from './importing.svelte.ts';

  const [top, desk] = [useTabletop(), useMapDesk()];

  const BLANKS = {
    dungeon: { name: 'Scene', size: { width: 40, height: 28 } },
    outdoors: { name: 'Outdoors', size: { width: 40, height: 28 } },
    region: { name: 'Region', size: { width: 30, height: 20 } },
  };
  const newSeed = (): string => Math.random().toString(36).slice(2, 10);
  const numbered = (name: string): string =>
    `${name} ${Object.keys(top.gm?.scenes ?? {}).length + 1}`;

  let seed = $state(newSeed());
  const draft = useDraft<{ seed: string; size: DungeonSize; stocked: boolean }>('dungeon', () => ({
    seed,
    size: 'medium',
    stocked: true,
  }));
  let generating = $state(draft.kept);

  function show(mode: MapMode): void {
    [desk.mode, desk.listing, generating, seed] = [mode, false, false, newSeed()];
  }

  async function draw(kind: keyof typeof BLANKS): Promise<void> {
    const { name, size } = BLANKS[kind];
    if ((await top.send({ type: 'new-scene', name: numbered(name), size, kind })).ok) show('build');
  }

  async function generate(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const name = numbered('Dungeon');
    if (await draft.submit((plan) => top.send({ type: 'generate-scene', name, ...plan })))
      show('select');
  }
</script>

<div class="ways">
  <button class="button" onclick={() => draw('dungeon')}><PencilRuler size={16} /> Dungeon</button>
  <button class="button" onclick={() => draw('outdoors')}><Trees size={16} /> Outdoors</button>
  <button class="button" onclick={() => draw('region')}><Compass size={16} /> Region</button>
</div>
<div class="ways">
  <button class="button" aria-expanded={generating} onclick={() => (generating = !generating)}>
    <Dices size={16} /> Generate
  </button>
  <FilePick take={(file: File) => void importing.start(top, desk, file)}>
    <Upload size={16} /> Import
  </FilePick>
</div>
{#if generating}
  <form aria-label="Generate a dungeon" onsubmit={generate}>
    <Kept {draft} />
    <label>
      Seed <input
        class="field"
        required
        maxlength={LIMITS.nameLength}
        bind:value={draft.value.seed}
      />
    </label>
    <label>
      Size
      <select class="field" bind:value={draft.value.size}>
        {#each Object.entries(DUNGEON_SIZES) as [id, { width, height }] (id)}<option value={id}>
            {width} × {height}, {id}
          </option>{/each}
      </select>
    </label>
    <div>
      <Switch
        label="Stock it with monsters"
        on={draft.value.stocked}
        flip={() => (draft.value.stocked = !draft.value.stocked)}
      />
    </div>
    <button class="button main">Make the dungeon</button>
  </form>
{:else}
  <p class="quiet">Or drop or paste a picture, a Universal VTT file or a Watabou dungeon.</p>
{/if}

<style>
  .ways {
    display: grid;
    grid-auto-flow: column;
    gap: 6px;
  }
  .ways > :global(.button) {
    gap: var(--space-1);
    padding: 0 6px;
  }
  form {
    display: grid;
    grid-template-columns: 1fr 1.4fr;
    gap: var(--space-2);
  }
  form div,
  form button {
    grid-column: 1 / -1;
  }
  label {
    color: var(--text-2);
    font-size: var(--text-sm);
  }
  p {
    font-size: var(--text-sm);
  }
</style>
