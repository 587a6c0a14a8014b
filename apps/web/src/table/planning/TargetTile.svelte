<script lang="ts">
  import { type CreatureView, isFoe } from '@dodeca/protocol';
  import Avatar from '../../ui/Avatar.svelte';
  import Tick from '../../ui/Tick.svelte';
  import { digitFor } from './digits.ts';

  interface Props {
    creature: CreatureView | undefined;
    label: string;
    detail: string;
    /** Left out where a tap acts at once. */
    chosen?: boolean;
    /** In its list, from 0. */
    place?: number;
    onclick: (event: MouseEvent) => void;
  }

  const { creature, label, detail, chosen, place, onclick }: Props = $props();
</script>

<button class="choice" aria-pressed={chosen} aria-keyshortcuts={digitFor(place)} {onclick}>
  {#if creature}<Avatar who={creature} size={30} faded={creature.footing !== 'standing'} />{/if}
  <span>
    <b>{label}</b>
    <small class="quiet">{detail}</small>
  </span>
  {#if creature && isFoe(creature)}<i class="unseen">foe</i>{/if}
  {#if chosen}<Tick on />{/if}
</button>

<style>
  button {
    position: relative;
    display: flex;
    align-items: center;
    gap: 6px;
    width: 100%;
    min-width: 0;
    min-height: 52px;
    padding: 6px 7px;
  }

  span {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  small {
    font-size: var(--text-xs);
  }

  small::first-letter {
    text-transform: uppercase;
  }

  @container planner (max-width: 371px) {
    button {
      min-height: var(--touch);
      padding: 2px 6px;
    }

    b {
      font-size: var(--text-sm);
    }
  }
</style>
