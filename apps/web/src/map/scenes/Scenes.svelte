<script lang="ts">
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Rule from '../../ui/Rule.svelte';
  import NewScene from './NewScene.svelte';
  import SceneSettings from './SceneSettings.svelte';
  import SceneThumb from './SceneThumb.svelte';

  const top = useTabletop();

  const { scene } = $derived(top.table);
  const cards = $derived(
    Object.entries(top.gm?.scenes ?? {}).sort(([, a], [, b]) =>
      a.name.localeCompare(b.name, 'en', { numeric: true }),
    ),
  );
</script>

<div class="scenes">
  <Rule title="New scene" />
  <NewScene />
  <Rule title="Scenes" note="Players see only the party’s" />
  <ul>
    {#each cards as [id, card] (id)}
      <li>
        <button
          class="choice"
          aria-pressed={id === scene?.id}
          onclick={() => top.send({ type: 'open-scene', scene: id })}
        >
          <SceneThumb {card} />
          <b class="clipped">{card.name}</b>
          {#if id === top.gm?.partyScene}<small>Party</small>{/if}
        </button>
      </li>
    {/each}
  </ul>
  {#if scene}
    <Rule title="This scene" />
    <SceneSettings {scene} />
  {/if}
</div>

<style>
  .scenes {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3) var(--space-4);
  }
  :global([role='dialog']) .scenes {
    padding: var(--space-6) 0 0;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
  }
  button {
    position: relative;
    width: 100%;
    padding: 5px;
  }
  b {
    display: block;
    padding: 6px 4px 2px;
  }
  small {
    position: absolute;
    top: 10px;
    left: 10px;
    padding: 1px 8px;
    border-radius: var(--radius-pill);
    background: var(--ally);
    color: var(--night);
    font-size: var(--text-xs);
    font-weight: 700;
  }
</style>
