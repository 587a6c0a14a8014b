<!-- Creatures to choose among, each with what choosing it would come to. -->
<script lang="ts">
  import type { CreatureId, CreatureView } from '@dodeca/protocol';
  import Avatar from '../../../ui/Avatar.svelte';
  import Tick from '../../../ui/Tick.svelte';

  interface Props {
    label: string;
    creatures: CreatureView[];
    /** Each is chosen, or let go, at one tap. */
    groups: { name: string; members: CreatureView[] }[];
    detail: (creature: CreatureView) => string;
    chosen: CreatureId[];
  }

  let { label, creatures, groups, detail, chosen = $bindable() }: Props = $props();

  const allChosen = (some: CreatureView[]): boolean => some.every(({ id }) => chosen.includes(id));

  function toggle(id: CreatureId): void {
    chosen = chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id];
  }
</script>

<div role="group" aria-label={label}>
  <header>
    <h3>{label}</h3>
    {#each groups.filter(({ members }) => members.length > 0) as { name, members } (name)}
      <button
        class="choice group"
        aria-pressed={allChosen(members)}
        onclick={() => (chosen = allChosen(members) ? [] : members.map(({ id }) => id))}
      >
        {name}
      </button>
    {/each}
  </header>
  <div class="tiles">
    {#each creatures as creature (creature.id)}
      <button
        class="choice"
        aria-pressed={chosen.includes(creature.id)}
        onclick={() => toggle(creature.id)}
      >
        <Avatar who={creature} hidden={creature.hidden} />
        <span>
          <b class="clipped">{creature.name}</b>
          <small class="quiet">{detail(creature)}</small>
        </span>
        <Tick on={chosen.includes(creature.id)} />
      </button>
    {/each}
  </div>
</div>

<style>
  header,
  .tiles button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  h3 {
    flex: 1;
    font-size: var(--text-lg);
  }

  .group {
    min-height: var(--touch);
    padding: 0 var(--space-3);
    border-radius: var(--radius-md);
    font-weight: 700;
  }

  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(220px, 1fr));
    gap: 6px;
    margin-top: var(--space-2);
  }

  .tiles button {
    min-height: 52px;
    padding: 6px 10px;
  }

  span {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.2;
  }
</style>
