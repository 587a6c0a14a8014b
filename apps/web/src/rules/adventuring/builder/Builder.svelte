<!-- The guided builder, which fills the window. -->
<script lang="ts">
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import X from '@lucide/svelte/icons/x';
  import { Dialog } from 'bits-ui';
  import { untrack, type Snippet } from 'svelte';
  import Logo from '../../../ui/Logo.svelte';
  import { overlays } from '../../../ui/overlays.svelte.ts';
  import Advice from './Advice.svelte';
  import AlsoHere from './AlsoHere.svelte';
  import Budgets from './Budgets.svelte';
  import { HeroDraft, provideHeroDraft } from './draft.svelte.ts';
  import DraftSheet from './DraftSheet.svelte';
  import Looks from './Looks.svelte';
  import Onward from './Onward.svelte';
  import Shelves from './Shelves.svelte';
  import StepRail from './StepRail.svelte';

  interface Props {
    draft: HeroDraft;
    close: () => void;
    /** Goes ahead of a step's shelves. */
    before?: Snippet<[step: string]>;
    /** List items for the end of each. */
    after?: Snippet<[step: string]>;
  }

  const { draft, close, before, after }: Props = $props();
  provideHeroDraft(untrack(() => draft));

  /** On a narrow screen the sheet takes the choices' place. */
  let reading = $state(false);

  const at = $derived(draft.step.id);

  function beginStep(heading: HTMLElement): void {
    reading = false;
    heading.focus();
  }

  overlays.add(
    () => true,
    () => close(),
  );

  function escape(event: KeyboardEvent): void {
    if (!draft.asked) return;
    event.preventDefault();
    draft.asked = null;
  }
</script>

<Dialog.Root open onOpenChange={close}>
  <Dialog.Portal>
    <Dialog.Content
      aria-label="Build a hero"
      onInteractOutside={(event) => event.preventDefault()}
      onEscapeKeydown={escape}
      onOpenAutoFocus={(event) => event.preventDefault()}
    >
      {#snippet child({ props })}
        <div {...props} class={['builder', { reading }]}>
          <div class="rail">
            <span class="wide"><Logo /></span>
            <StepRail />
            <div class="wide company"><AlsoHere /></div>
          </div>
          <header>
            {#key at}<h2 tabindex="-1" {@attach beginStep}>{draft.step.heading}</h2>{/key}
            <span class="wide quiet">
              Step {draft.steps.indexOf(draft.step) + 1} of {draft.steps.length}
            </span>
            <button
              class="button narrow"
              aria-pressed={reading}
              onclick={() => (reading = !reading)}
            >
              <ScrollText size={16} /> Sheet
            </button>
            <button
              class="button bare square"
              aria-label="Close, keeping the draft"
              onclick={close}
            >
              <X size={20} />
            </button>
          </header>
          <div class="budgets"><Budgets /></div>
          {#key at}<div class="choices">
              {#if at === 'looks'}<Looks />{:else}{@render before?.(at)}<Shelves {after} />{/if}
            </div>{/key}
          <footer>
            <Advice />
            <Onward {close} />
          </footer>
          <div class="side">
            <DraftSheet />
            <div class="narrow"><AlsoHere /></div>
          </div>
        </div>
      {/snippet}
    </Dialog.Content>
  </Dialog.Portal>
</Dialog.Root>

<style>
  .builder {
    --gutter: var(--space-8);
    position: fixed;
    z-index: 50;
    inset: var(--alerts) 0 0;
    display: grid;
    grid-template:
      'rail header side' auto
      'rail budgets side' auto
      'rail choices side' minmax(0, 1fr)
      'rail footer side' auto / 232px minmax(0, 1fr) clamp(340px, 29vw, 440px);
    outline: none;
    background: var(--night);
  }

  .rail {
    display: flex;
    flex-direction: column;
    grid-area: rail;
    gap: var(--space-5);
    padding: var(--space-6) 14px;
    overflow-y: auto;
    background: var(--panel);
  }

  .rail > .wide {
    padding: 0 var(--space-3);
  }

  .company {
    margin-top: auto;
  }

  header {
    display: flex;
    grid-area: header;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-6) var(--gutter) var(--space-3);
  }

  h2 {
    flex: 1;
    outline: none;
    font-size: clamp(1.25rem, 2.5vw, var(--text-3xl));
  }

  .budgets {
    grid-area: budgets;
    padding: var(--space-1) var(--gutter) var(--space-3);
  }

  .choices {
    grid-area: choices;
    padding: 0 var(--gutter) var(--space-1);
    overflow-y: auto;
    overscroll-behavior: contain;
  }

  footer {
    display: grid;
    grid-area: footer;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    padding: var(--space-3) var(--gutter) var(--space-6);
  }

  .side {
    display: grid;
    grid-area: side;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding: var(--space-6) var(--space-6) var(--space-6) 0;
  }

  @media (min-width: 900px) {
    .narrow {
      display: none;
    }
  }

  @media (max-width: 1199px) {
    .builder {
      --gutter: var(--space-5);
      grid-template:
        'header side' auto
        'rail side' auto
        'budgets side' auto
        'choices side' minmax(0, 1fr)
        'footer side' auto / minmax(0, 1fr) 340px;
    }

    header {
      padding-block: var(--space-2) 0;
    }

    .rail {
      padding: var(--space-1) var(--gutter) var(--space-2);
      background: none;
    }

    .wide {
      display: none;
    }
  }

  @media (max-width: 899px) {
    .builder {
      --gutter: var(--space-3);
      grid-template:
        'header' auto 'rail' auto 'budgets' auto 'choices' minmax(0, 1fr)
        'footer' auto / minmax(0, 1fr);
    }

    footer {
      gap: var(--space-2);
      padding-block: var(--space-2) calc(var(--space-3) + env(safe-area-inset-bottom));
    }

    .side {
      grid-area: choices;
      grid-template-rows: max-content max-content;
      gap: var(--space-4);
      padding: 0 var(--gutter);
      overflow-y: auto;
    }

    .reading .choices,
    .builder:not(.reading) .side {
      display: none;
    }

    [aria-pressed='true'] {
      background: var(--paper);
      color: var(--ink);
    }
  }

  /* With a keyboard up, or on its side, a phone has no room to pin the header and footer. */
  @media (max-height: 560px) {
    .builder {
      grid-auto-rows: max-content;
      grid-template-rows: none;
      overflow-y: auto;
    }

    .choices,
    .side {
      overflow-y: visible;
    }
  }
</style>
