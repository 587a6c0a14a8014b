<!-- The faces of those who act in one phase, in order. -->
<script lang="ts">
  import type { CreatureView, FightView } from '@dodeca/protocol';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Avatar from '../../ui/Avatar.svelte';
  import { sideWord } from '../../ui/art.ts';
  import { tieDrag } from './ties.ts';

  interface Props {
    fight: FightView;
    actors: CreatureView[];
    size: number;
    most?: number;
  }

  const { fight, actors, size, most = 6 }: Props = $props();
  const top = useTabletop();

  const isActing = ({ id }: CreatureView): boolean => id === fight.acting?.creature;
  // In a crowd, the faces shown are those around the one who is acting.
  const room = $derived(actors.length > most ? most - 1 : most);
  const first = $derived(Math.max(0, Math.min(actors.findIndex(isActing), actors.length - room)));
  const shown = $derived(actors.slice(first, first + room));
</script>

<ol style:--size="{size}px">
  {#each shown as actor (actor.id)}
    {const acted = $derived(fight.combatants[actor.id]?.acted)}
    {const name = $derived(sideWord(actor) ? `${actor.name}, ${sideWord(actor)}` : actor.name)}
    <li
      {...tieDrag(top, actor.id)}
      class={{ acting: isActing(actor) }}
      title={name}
      aria-current={isActing(actor)}
    >
      <Avatar who={actor} {size} faded={acted && !isActing(actor)} hidden={actor.hidden} />
      <span class="unseen">{name}{acted ? ', has acted' : ''}</span>
    </li>
  {/each}
  {#if actors.length > shown.length}<li class="more">+{actors.length - shown.length}</li>{/if}
</ol>

<style>
  ol {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: 0;
  }

  /* Faces overlap as far as they must. */
  li {
    display: flex;
    flex: 0 1 calc(var(--size) + 3px);
    min-width: 0;
    width: calc(var(--size) + 3px);
  }

  li:last-child,
  .acting {
    flex-shrink: 0;
  }

  li[draggable='true'] {
    cursor: grab;
  }

  .acting {
    z-index: 1;
    margin-right: 3px;
  }

  .acting > :global(:first-child) {
    box-shadow:
      0 0 0 2px var(--round-lit),
      0 0 0 4.5px var(--round);
  }

  .more {
    position: relative;
    flex-basis: auto;
    width: auto;
    padding: 1px 3px;
    border-radius: var(--radius-pill);
    background: var(--round-ink);
    color: var(--text);
    font-size: var(--text-xs);
    font-weight: 700;
  }
</style>
