<script lang="ts">
  import type { AdventureInfo } from '@dodeca/protocol';
  import LogIn from '@lucide/svelte/icons/log-in';
  import Play from '@lucide/svelte/icons/play';
  import Later from '../../ui/Later.svelte';
  import { server } from '../connection/server.svelte.ts';
  import { useShowcase } from '../showcase.ts';
  import { createTable } from './create-table.ts';

  const { askForLink }: { askForLink: () => void } = $props();
  const { PosedFight } = useShowcase();

  const [first, ...others] = $derived(server.info?.canCreate ? server.info.adventures : []);
  const rulesOf = ({ rules }: AdventureInfo): string =>
    server.info?.ruleSets.find(({ id }) => id === rules)?.name ?? '';
  const start = ({ id, rules, name }: AdventureInfo): Promise<boolean> =>
    createTable(rules, name, id);
</script>

<section>
  <div class="picture"><Later load={PosedFight} quiet /></div>
  <div class="words">
    {#if first}
      <b>A ready-made adventure</b>
      <h1>{first.name}</h1>
      <p class="quiet">
        The map, the monsters and four heroes are set.<br />You bring friends. Dodeca does the sums.
      </p>
    {:else if server.info || server.problem}
      <b>A virtual tabletop</b>
      <h1>One table,<br />every screen</h1>
      <p class="quiet">You bring a hero. Dodeca does the sums.</p>
    {/if}
    <div class="start">
      {#if first}
        <button class="button main large" onclick={() => start(first)}>
          <Play size={18} /> Start the adventure
        </button>
        <small class="quiet">{rulesOf(first)}<br />{first.span}</small>
      {:else if server.info}
        <button class="button main large" onclick={askForLink}>
          <LogIn size={18} /> Join a table
        </button>
        <small class="quiet">With your GM’s link<br />No account needed</small>
      {/if}
    </div>
    {#each others as other (other.id)}
      <small class="quiet">
        Or for {rulesOf(other)}:
        <button class="other" title={other.span} onclick={() => start(other)}>{other.name}</button>
      </small>
    {/each}
  </div>
</section>

<style>
  section {
    position: relative;
    display: flex;
    align-items: center;
    min-height: clamp(340px, 100dvh - 496px, 520px);
  }

  .picture {
    position: absolute;
    z-index: -1;
    inset: -88px calc(-1 * var(--space-10)) -44px 370px;
    mask-image:
      linear-gradient(#0000 5%, #000 22%, #000 84%, #0000),
      linear-gradient(90deg, #0000, #0008 12%, #000 24%, #000 93%, #0000);
    mask-composite: intersect;
  }

  .words {
    display: grid;
    gap: var(--space-4);
    padding-bottom: var(--space-8);
  }

  b {
    color: var(--gold);
    font-size: var(--text-base);
  }

  .other {
    margin: -14px 0;
    padding: 14px 0;
    color: var(--text);
    font-weight: 700;
    text-decoration: underline;
    text-underline-offset: 3px;
  }

  h1 {
    max-width: 7.6em;
    font-size: var(--text-hero);
    line-height: 1.04;
  }

  p {
    font-size: var(--text-lg);
  }

  .start {
    display: flex;
    align-items: center;
    gap: 18px;
    min-height: 52px;
    margin-top: var(--space-2);
  }

  small {
    font-size: var(--text-sm);
  }

  @media (max-width: 799px) {
    section {
      display: block;
    }

    .picture {
      position: relative;
      inset: 0;
      height: min(86vw, 420px, 40vh);
      margin: calc(-1 * var(--space-4)) calc(-1 * var(--gutter)) calc(-1 * var(--space-3));
      mask-image: linear-gradient(#0000, #000 18%, #000 74%, #0000 98%);
    }

    .words {
      gap: 10px;
    }

    h1 {
      font-size: var(--text-3xl);
    }

    p {
      font-size: var(--text-base);
    }
  }
</style>
