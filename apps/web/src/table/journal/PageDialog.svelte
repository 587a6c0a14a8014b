<!-- The open page. The dialog stays as its links are followed. -->
<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import { usePanels } from '../frame/panels.svelte.ts';
  import { useJournal } from './journal.svelte.ts';
  import OpenPage from './OpenPage.svelte';
  import { type Stop, Trail } from './trail.svelte.ts';

  const [panels, journal] = [usePanels(), useJournal()];

  let frame = $state<HTMLElement>();
  // What is in the dialog still reads it as it goes.
  let stop = $state.raw<Stop>(panels.page ?? { id: '' });
  $effect.pre(() => {
    if (panels.page) stop = panels.page;
  });

  const trail = new Trail({
    here: () => stop,
    go: (to) => (panels.page = to),
    scrolled: () => frame?.scrollTop ?? 0,
  });

  const close = (): void => void (panels.page = null);
</script>

<Dialog
  bind:open={() => true, close}
  title={journal.page(stop.id)?.title ?? 'New page'}
  paper
  width={760}
>
  <div bind:this={frame} tabindex="-1">
    {#key stop.id}<OpenPage {stop} {trail} {close} />{/key}
  </div>
</Dialog>

<style>
  /* It takes the dialog's padding and scrolls by itself, so that a page's head can stick to its top. */
  div {
    --inset: var(--space-6);
    --corner: var(--space-8);
    --title: var(--text-2xl);

    max-height: calc(100dvh - var(--alerts) - var(--space-8));
    margin: calc(-1 * var(--inset));
    padding: var(--inset);
    overflow: hidden auto;
    outline: none;
    isolation: isolate;
    overscroll-behavior: contain;
  }

  @media (max-width: 599px) {
    div {
      --inset: var(--space-4);
      --corner: var(--space-10);

      max-height: calc(92dvh - var(--alerts) - env(safe-area-inset-bottom));
      margin-block: calc(-1 * var(--space-5));
    }
  }
</style>
