<!-- A paper card before the hall, for every step that is not yet, or no longer, the table. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { underBase } from '../../ui/base.ts';
  import Logo from '../../ui/Logo.svelte';
  import Title from '../../ui/Title.svelte';
  import { useShowcase } from '../showcase.ts';

  interface Props {
    /** A few words above the title. */
    lead?: string;
    title: string;
    /** Off where the card has a way on of its own. */
    exit?: boolean;
    children: Snippet;
  }

  const { lead = '', title, exit = true, children }: Props = $props();
  const { Hall } = useShowcase();
</script>

<Title text={title} />

<div class="hall">
  <Hall />
</div>

<main>
  <a class="home" href={underBase('/')}><Logo /></a>
  <section class="paper" aria-live="polite">
    <header>
      {#if lead}<p class="quiet">{lead}</p>{/if}
      <h1>{title}</h1>
    </header>
    {@render children()}
    {#if exit}<a class="button large" href={underBase('/')}>Go to the lobby</a>{/if}
  </section>
</main>

<style>
  .hall {
    position: fixed;
    inset: 0;
    mask-image: radial-gradient(farthest-side, #000a, #0007 55%, #0001);
  }

  main {
    position: relative;
    display: grid;
    grid-template: 1fr auto 1.2fr / minmax(0, 1fr);
    gap: var(--space-4);
    min-height: 100dvh;
    padding: var(--space-6) clamp(var(--space-4), 4vw, var(--space-12));
  }

  .home {
    display: flex;
    place-self: start;
    min-height: var(--touch);
    text-decoration: none;
  }

  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-self: center;
    gap: var(--space-4);
    width: min(420px, 100%);
    padding: var(--space-8) clamp(var(--space-5), 6vw, var(--space-8));
    border-radius: var(--radius-xl);
    outline: 1px solid var(--paper-line);
    outline-offset: -9px;
    box-shadow: 0 20px 60px #000c;
    font-size: var(--text-base);
    text-align: center;
    overflow-wrap: anywhere;
  }

  h1 {
    margin-top: var(--space-1);
    font-size: var(--text-2xl);
    text-wrap: balance;
  }
</style>
