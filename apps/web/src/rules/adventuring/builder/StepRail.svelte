<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Art from '../../../ui/Art.svelte';
  import { useHeroDraft } from './draft.svelte.ts';

  const draft = useHeroDraft();
  const reached = $derived(
    draft.steps.findLastIndex(
      ({ id, faults, easy }) => id === draft.step.id || (faults.length === 0 && !easy),
    ),
  );
</script>

<nav aria-label="Steps">
  {#each draft.steps as { id, name, art, summary, faults }, index (id)}
    {const done = $derived(faults.length === 0 && index <= reached && id !== draft.step.id)}
    <button aria-current={id === draft.step.id ? 'step' : undefined} onclick={() => draft.go(id)}>
      <span class="badge"><Art {art} size={22} /></span>
      <span class="words">
        <span class="display">{name}</span>
        <small class={['clipped', faults.length > 0 && index < reached ? 'owing' : 'quiet']}>
          {summary}
        </small>
      </span>
      {#if done}<span class="done" role="img" aria-label="Done"><Check size={16} /></span>{/if}
    </button>
  {/each}
</nav>

<style>
  nav {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
  }

  button {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: 10px var(--space-3);
    border-radius: var(--radius-lg);
  }

  button:hover {
    background: var(--raised);
  }

  button[aria-current] {
    background: var(--gold-wash);
  }

  .badge {
    display: grid;
    flex: none;
    place-items: center;
    width: 38px;
    height: 38px;
    border-radius: 50%;
    background: var(--raised);
    color: var(--paper-line);
  }

  [aria-current] .badge {
    background: var(--gold);
    color: var(--on-gold);
  }

  .words {
    display: grid;
    flex: 1;
    gap: 2px;
  }

  .display {
    font-size: var(--text-lg);
  }

  small {
    font-size: var(--text-sm);
  }

  .owing {
    color: var(--warn);
  }

  .done {
    display: grid;
    color: var(--ally);
  }

  @media (max-width: 1199px) {
    nav {
      display: flex;
      justify-content: space-between;
      gap: 0;
    }

    button,
    button:hover,
    button[aria-current] {
      padding: 3px;
      background: none;
    }

    .words {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }

    .done {
      position: absolute;
      right: 0;
      bottom: 0;
      border-radius: 50%;
      background: var(--night);
    }
  }
</style>
