<!-- Reminds the GM that the players do not see this scene: it is held back, or they are elsewhere. -->
<script lang="ts">
  import { hasWalls } from '@dodeca/maps';
  import type { Fog } from '@dodeca/protocol';
  import Users from '@lucide/svelte/icons/users';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { useMapDesk } from '../board/map-desk.svelte.ts';
  import { bringing, partyName } from './bring.ts';

  const [top, desk] = [useTabletop(), useMapDesk()];

  const { gm } = $derived(top);
  const scene = $derived(top.table.scene?.id);

  async function bring(to: string): Promise<void> {
    if ((await top.send(bringing(top, { scene: to }))).ok) desk.mode = 'select';
  }

  async function show(id: string, fog: Fog): Promise<void> {
    const { ok } = await top.send({ type: 'set-scene', scene: id, fog });
    if (ok && fog === 'hand') desk.mode = 'fog';
  }
</script>

{#if gm && top.table.scene?.held}
  {const { id, layout } = $derived(top.table.scene)}
  <div class="floating held" role="group" aria-label="How players see this picture">
    <span>Players get nothing of this picture until you choose</span>
    {#if hasWalls(layout)}
      <button class="button" onclick={() => show(id, 'sight')}>Line of sight</button>
    {/if}
    <button class="button" onclick={() => show(id, 'hand')}>Reveal by hand</button>
    <button class="button" onclick={() => show(id, 'none')}>Show all</button>
  </div>
{/if}
{#if gm && scene && scene !== gm.partyScene}
  <div class="floating">
    {#if top.table.scene?.fog === 'none' && !top.table.scene.held}<span>No fog</span>{/if}
    <button class="button main" onclick={() => bring(scene)}>
      <Users size={16} /> Bring {partyName(top)} here
    </button>
    <button
      class="button bare"
      title="Players are in {gm.scenes[gm.partyScene]?.name}"
      onclick={() => top.send({ type: 'open-scene', scene: gm.partyScene })}
    >
      Back to them
    </button>
  </div>
{/if}

<style>
  div {
    display: flex;
    width: fit-content;
    padding: 3px;
    border-radius: var(--radius-lg);
    pointer-events: auto;
  }
  span {
    align-self: center;
    padding: 0 var(--space-3);
    color: var(--warn);
    font-weight: 700;
    white-space: nowrap;
  }
  .held {
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-1);
    max-width: 100%;
  }
  .held span {
    text-align: center;
    white-space: normal;
  }
</style>
