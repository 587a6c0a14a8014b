<script lang="ts">
  import type { FightView } from '@dodeca/protocol';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Later from '../../ui/Later.svelte';
  import Actors from './Actors.svelte';
  import { statusOf } from './status.ts';
  import { walkPhases } from './walk.svelte.ts';

  const { fight }: { fight: FightView } = $props();
  const top = useTabletop();
  const walk = walkPhases(top);

  const now = $derived(fight.phases.findIndex(({ id }) => id === walk.at.phase));
</script>

<section aria-label="Round track">
  <header>
    <h2>Round {walk.at.round}</h2>
    <p role="status">{statusOf(top, fight)}</p>
  </header>
  <ol class="phases">
    {#each fight.phases as { id, mark, name }, index (id)}
      {const actors = $derived(top.creatures(fight.actors[id] ?? []))}
      <li
        class={['phase', { edge: !mark, past: index < now, now: index === now }]}
        style:--crowd={Math.min(actors.length, 6)}
        aria-current={index === now ? 'step' : undefined}
        aria-label="{mark} {name}"
        title="{mark} {name}"
      >
        <span class="name">
          {#if mark}<span class="display">{mark}</span>{/if}
          <span class={{ long: mark }}>{name}</span>
        </span>
        <div class="rail">
          {#if actors.length > 0}
            <Actors {fight} {actors} size={index === now ? 28 : 26} />
          {:else if mark && index < now}
            <small>skipped</small>
          {:else if !mark}
            <i></i>
          {/if}
        </div>
      </li>
    {/each}
  </ol>
  {#if top.gm}<Later
      load={() => import('./RoundControls.svelte')}
      props={{ gm: top.gm, fight }}
      quiet
    />{/if}
</section>

<style>
  section {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    height: var(--track-height);
    padding: 0 var(--space-2) 0 var(--space-4);
    border-radius: var(--radius-lg);
    background: linear-gradient(90deg, var(--round-deep) 25%, var(--round) 68%);
    box-shadow:
      inset 0 1px 0 #ffffff30,
      0 0 0 1px #8f6be055,
      0 12px 36px #000a;
  }

  header {
    flex: none;
    width: 128px;
  }

  h2 {
    font-size: var(--text-lg);
  }

  p {
    display: -webkit-box;
    margin-top: 1px;
    overflow: hidden;
    -webkit-box-orient: vertical;
    color: var(--round-text);
    font-size: var(--text-xs);
    line-height: 1.2;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .phases {
    display: flex;
    flex: 1;
    align-items: center;
    min-width: 0;
    container-type: inline-size;
  }

  .phase {
    --line: #9c7fe6;
    display: grid;
    flex: 1 1 auto;
    grid-template: 20px 28px / minmax(0, 1fr);
    align-content: center;
    gap: 2px;
    min-width: 0;
    height: var(--track-height);
    font-size: var(--text-xs);
    text-align: center;
    white-space: nowrap;
  }

  .name {
    align-self: center;
    padding: 0 5px;
  }

  .display {
    font-size: var(--text-md);
  }

  .rail {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    justify-items: stretch;
    contain: inline-size;
  }

  .rail::before {
    position: absolute;
    inset: 50% 0 auto;
    height: 2px;
    margin-top: -1px;
    background: var(--line);
    content: '';
  }

  .edge {
    flex: 0 0 auto;
  }

  .edge:first-child .rail::before {
    left: 50%;
  }

  .edge:last-child .rail::before {
    right: 50%;
  }

  i,
  small {
    position: relative;
    justify-self: center;
  }

  i {
    width: 10px;
    height: 10px;
    border-radius: 50%;
    background: var(--line);
  }

  small {
    padding: 0 6px;
    border-radius: var(--radius-pill);
    background: var(--round-deep);
    font-size: var(--text-xs);
  }

  .past {
    --line: #6446ad;
    color: var(--round-past);
  }

  .now {
    --line: var(--round);
    flex: 0 0 auto;
    grid-template-rows: 18px 32px;
    min-width: max(72px, min(var(--crowd) * 31px + 22px, 150px));
    height: 56px;
    margin: 0 var(--space-1);
    padding: 0 6px;
    border-radius: var(--radius-lg);
    background: var(--round-lit);
    box-shadow:
      0 0 0 2px #a782ff88,
      0 0 20px #a070ffaa;
    color: var(--round-ink);
    font-size: var(--text-md);
    font-weight: 700;
  }

  .now .display {
    font-size: var(--text-base);
  }

  .now .rail::before {
    display: none;
  }

  @container (max-width: 719px) {
    .phase:not(.now) .long,
    small {
      display: none;
    }
  }
</style>
