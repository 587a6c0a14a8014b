<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import History from '@lucide/svelte/icons/history';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import SkipBack from '@lucide/svelte/icons/skip-back';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import { api } from '../../shell/connection/api.ts';
  import { notices } from '../../ui/notices.svelte.ts';
  import Warning from '../../ui/Warning.svelte';
  import { timeOf } from '../../ui/words.ts';
  import { Playback } from './playback.svelte.ts';
  const {
    playback,
    canRewind,
    close,
  }: { playback: Playback; canRewind: boolean; close: () => void } = $props();

  const SPEEDS = [1, 2, 4, 8];

  const { moment, last, rounds, fight, playing, speed } = $derived(playback);
  const { fights } = $derived(playback.outline);

  const steps = $derived([
    {
      label: 'Previous round',
      icon: SkipBack,
      to: rounds.findLast((start) => start < moment) ?? 0,
    },
    { label: 'Step back', icon: ChevronLeft, to: Math.max(0, moment - 1) },
    null,
    { label: 'Step on', icon: ChevronRight, to: Math.min(last, moment + 1) },
    { label: 'Next round', icon: SkipForward, to: rounds.find((start) => start > moment) ?? last },
  ]);

  function step(to: number): void {
    playback.stop();
    void playback.seek(to);
  }

  async function rewind(): Promise<void> {
    playback.stop();
    const reply = await api.rewind(playback.session.pass, moment);
    notices.show(
      reply.ok
        ? { text: 'The game is rewound. Redo, beside Undo, brings it all back.', tone: 'plain' }
        : { text: reply.reason, tone: 'warning' },
    );
    if (reply.ok) close();
  }
</script>

<section class="floating" aria-label="Playback">
  <div class="track">
    {#each fights as each (each.moment)}<i style:left="{(100 * each.moment) / last}%"></i>{/each}
    <input
      type="range"
      aria-label="Moment"
      aria-valuetext="{moment + 1} of {last + 1}"
      min={0}
      max={last}
      value={moment}
      oninput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber)}
    />
  </div>
  <div class="buttons">
    {#each steps as each, index (index)}
      {#if each}
        <button
          class="button bare square"
          aria-label={each.label}
          title={each.label}
          aria-disabled={each.to === moment}
          onclick={() => step(each.to)}
        >
          <each.icon size={20} />
        </button>
      {:else}
        <button
          class="button main square"
          aria-label={playing ? 'Pause' : 'Play'}
          onclick={() => playback.toggle()}
        >
          {#if playing}<Pause size={20} />{:else}<Play size={20} />{/if}
        </button>
      {/if}
    {/each}
    <button
      class="button bare square"
      aria-label="Speed: {speed} times"
      onclick={() => (playback.speed = SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1)}
    >
      {speed}×
    </button>
  </div>
  <small class="quiet">{timeOf(playback.at)}</small>
  {#if fights.length > 0}
    <select
      class="field"
      aria-label="Fight"
      value={fight}
      onchange={({ currentTarget }) =>
        playback.seek(fights[Number(currentTarget.value)]?.moment ?? 0)}
    >
      <option value={-1}>From the start</option>
      {#each fights as { foes }, index (index)}<option value={index}>
          Fight {index + 1}{foes && `: ${foes}`}
        </option>{/each}
    </select>
  {/if}
  {#if canRewind}
    <button class="button outline" disabled={moment === last} onclick={rewind}>
      <History size={16} /> Rewind to here
    </button>
  {/if}
  {#if playback.problem}<Warning alert>{playback.problem}</Warning>{/if}
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-3);
    padding: var(--space-1) var(--space-4) var(--space-3);
  }

  .track {
    position: relative;
    display: flex;
    width: 100%;
  }

  input {
    width: 100%;
    height: var(--touch);
    accent-color: var(--gold);
    cursor: pointer;
  }

  i {
    position: absolute;
    top: 4px;
    width: 3px;
    height: 8px;
    border-radius: 2px;
    background: var(--round-text);
  }

  .buttons {
    display: flex;
  }

  .button[aria-disabled='true'] {
    color: var(--edge);
  }

  small {
    flex: 1;
    text-align: right;
    white-space: nowrap;
  }

  select {
    flex: 0 1 240px;
    text-overflow: ellipsis;
  }

  @media (max-width: 899px) {
    section {
      gap: var(--space-1) var(--space-2);
      padding: 0 var(--space-3) calc(var(--space-2) + env(safe-area-inset-bottom));
      border-radius: 0;
    }

    select {
      flex: 1 1 120px;
    }
  }

  /* A phone on its side needs the height for the map. */
  @media (max-height: 519px) {
    section {
      row-gap: 0;
      padding-bottom: var(--space-1);
    }

    small {
      display: none;
    }

    select {
      flex: 1 1 100px;
      width: 100px;
    }
  }
</style>
