<script lang="ts">
  import type { Happening } from '@dodeca/protocol';
  import { api } from '../../shell/connection/api.ts';
  import Asked from '../../ui/Asked.svelte';
  import { timeOf } from '../../ui/words.ts';
  import { Playback } from './playback.svelte.ts';

  const { playback }: { playback: Playback } = $props();

  /** A page reaches further than this to each side, so there is always more to step to. */
  const STRIDE = 40;

  const around = $derived(Math.round(playback.moment / STRIDE) * STRIDE);

  function preview(moment: number): void {
    playback.stop();
    void playback.seek(moment);
  }
</script>

<Asked ask={() => api.timeline(playback.session.pass, around)}>
  {#snippet children(happenings: Happening[])}
    <ol aria-label="Timeline">
      {#each happenings.filter(({ moment }) => moment <= playback.last) as { moment, at, label, undone } (moment)}
        {const now = $derived(moment === playback.moment)}
        <li>
          <button
            class={{ ahead: moment > playback.moment }}
            aria-current={now ? 'step' : undefined}
            onclick={() => preview(moment)}
            {@attach (row: HTMLElement) => {
              if (now) row.scrollIntoView({ block: 'nearest' });
            }}
          >
            <span class={{ undone }}>{label}</span>
            <small>{undone ? 'undone' : timeOf(at).split(' ').at(-1)}</small>
          </button>
        </li>
      {/each}
    </ol>
  {/snippet}
</Asked>

<style>
  ol {
    padding: 10px;
  }

  button {
    display: flex;
    align-items: center;
    gap: 10px;
    width: 100%;
    min-height: var(--touch);
    padding: var(--space-1) 10px;
    border-radius: var(--radius-md);
    font-size: var(--text-sm);
    scroll-margin: 80px;
  }

  button::before {
    flex: none;
    width: 9px;
    height: 9px;
    border: 1.5px solid var(--edge);
    border-radius: 50%;
    background: var(--edge);
    content: '';
  }

  button:hover {
    background: var(--raised);
  }

  .ahead {
    color: var(--text-3);
  }

  .ahead::before {
    border-style: dashed;
    background: none;
  }

  button[aria-current] {
    background: var(--gold-wash);
    box-shadow: inset 0 0 0 1.5px var(--gold);
    font-weight: 700;
  }

  [aria-current]::before {
    border-color: var(--gold);
    background: var(--gold);
  }

  span {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .undone {
    text-decoration: line-through;
  }

  small {
    color: var(--text-3);
  }
</style>
