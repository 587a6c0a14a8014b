<!-- The two sides face each other, for a table that plays without a map. -->
<script lang="ts">
  import { campOf, type CreatureId } from '@dodeca/protocol';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import type { Inset } from '../../map/drawing/camera.ts';
  import type { Arrow, Blow, Piece } from '../../map/drawing/pieces.ts';
  import Avatar from '../../ui/Avatar.svelte';
  import { sideNote } from '../../ui/art.ts';
  import { bringIntoView } from '../../ui/bring-into-view.ts';
  import Effects from '../creatures/Effects.svelte';
  import HealthBar from '../creatures/HealthBar.svelte';

  interface Props {
    pieces: Omit<Piece, 'at' | 'dragged'>[];
    arrows: Arrow[];
    blows: Blow[];
    inset: Inset;
    onpick: (creature: CreatureId | null, adding: boolean) => void;
    onopen: (creature: CreatureId) => void;
  }

  const { pieces, arrows, blows, inset, onpick, onopen }: Props = $props();

  const CROWD = 12;
  const SIDES = [
    { side: 'party', title: 'The party', empty: 'No heroes yet.' },
    { side: 'foes', title: 'Foes', empty: 'No foes in sight.' },
    { side: null, title: 'Neutrals', empty: '' },
  ];

  let sides = $state<HTMLElement>();
  let room = $state.raw<DOMRectReadOnly>();
  const actor = $derived(pieces.find(({ acting }) => acting)?.creature.id);

  // Whoever acts stays in sight, also when a panel takes some of the room.
  $effect(() => {
    const tile = actor && room && sides?.querySelector<HTMLElement>('.acting');
    if (tile) bringIntoView(tile);
  });

  const nameOf = (id: CreatureId): string | undefined =>
    pieces.find(({ creature }) => creature.id === id)?.creature.name;
</script>

<div class="ground">
  <div
    class="sides"
    bind:this={sides}
    bind:contentRect={room}
    style:inset="{inset.top}px {inset.right}px {inset.bottom}px {inset.left}px"
  >
    {#each SIDES as { side, title, empty } (side)}
      {const theirs = $derived(pieces.filter(({ creature }) => campOf(creature) === side))}
      <section hidden={!empty && theirs.length === 0} aria-label="{title}, lined up">
        <h2>{title}</h2>
        <div class="row">
          {#each theirs as piece (piece.creature.id)}
            {const { creature, selected, acting, targeted } = $derived(piece)}
            {const blow = $derived(blows.findLast((each) => each.creature === creature.id))}
            <button
              class={['choice', side, { acting, hidden: creature.hidden }]}
              aria-pressed={selected || targeted}
              data-token={creature.name}
              data-creature={creature.id}
              onclick={(event) =>
                onpick(creature.id, event.shiftKey || event.ctrlKey || event.metaKey)}
              ondblclick={() => onopen(creature.id)}
            >
              <Avatar
                who={creature}
                size={pieces.length > CROWD ? 32 : 56}
                faded={creature.footing !== 'standing'}
              />
              <span class="display">{creature.name}</span>
              {#if sideNote(creature)}<small class="quiet">{sideNote(creature)}</small>{/if}
              {#if creature.hidden}<small class="quiet">hidden</small>{/if}
              <HealthBar {creature} />
              <Effects effects={creature.effects} />
              {#each arrows.filter(({ from }) => from === creature.id) as { to, planned } (to)}
                <small class={['aim', { planned }]}>
                  <ArrowRight size={14} aria-label="at" />
                  <span class="clipped">{nameOf(to)}</span>
                </small>
              {/each}
              {#if blow}<b class={['blow', blow.tone]}>{blow.text}</b>{/if}
            </button>
          {:else}
            <p class="quiet">{empty}</p>
          {/each}
        </div>
      </section>
    {/each}
  </div>
</div>

<style>
  .ground {
    position: absolute;
    inset: 0;
    background: radial-gradient(ellipse at 40% 55%, #4a3626, #241b1d 45%, var(--rock) 80%);
  }

  .sides {
    position: absolute;
    display: grid;
    align-content: safe center;
    gap: var(--space-6);
    padding: var(--space-4);
    overflow-y: auto;
  }

  h2 {
    margin-bottom: var(--space-3);
    color: var(--text-2);
    font-size: var(--text-lg);
    text-align: center;
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 10px;
  }

  button {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 6px;
    width: clamp(104px, 26vw, 136px);
    padding: var(--space-3) 10px;
    text-align: center;
    overflow-wrap: anywhere;
  }

  button > :global(:first-child) {
    justify-self: center;
  }

  .party {
    border-radius: 28px;
  }

  .foes {
    border-radius: var(--radius-sm);
  }

  .acting {
    box-shadow:
      0 0 0 2px var(--round-lit),
      0 0 28px #a070ffcc;
  }

  .hidden {
    outline: 1.5px dashed var(--edge);
  }

  .aim {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-1);
    padding: 2px 6px;
    border: 1.5px solid;
    border-radius: var(--radius-pill);
    color: var(--ally);
  }

  .foes .aim {
    color: var(--foe);
  }

  .planned {
    border-style: dashed;
  }

  .blow {
    position: absolute;
    top: 6px;
    right: 6px;
    padding: 2px var(--space-2);
    border: 2px solid var(--paper);
    border-radius: var(--radius-pill);
    background: var(--hover);
  }

  .hit {
    background: var(--arrow-foe);
  }

  .heal {
    background: var(--arrow-ally);
  }
</style>
