<!-- A modal panel, which is a sheet from the bottom edge on a phone. Its content draws the heading. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { Dialog } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import { overlays } from './overlays.svelte.ts';

  interface Props {
    open: boolean;
    /** The accessible name. */
    title: string;
    paper?: boolean;
    width?: number;
    /** It hangs from the top, so that a field in it keeps its place as the rest changes. */
    high?: boolean;
    children: Snippet;
  }

  let {
    open = $bindable(),
    title,
    paper = false,
    width = 420,
    high = false,
    children,
  }: Props = $props();

  let panel = $state<HTMLElement>();

  overlays.add(
    () => open,
    () => (open = false),
  );

  /** The first control may lie far down the content, and would be scrolled to. */
  function focusStart(event: Event): void {
    event.preventDefault();
    (panel?.querySelector<HTMLElement>('[data-autofocus]') ?? panel)?.focus();
  }
</script>

<Dialog.Root bind:open>
  <Dialog.Portal>
    <Dialog.Overlay>
      {#snippet child({ props })}
        <!-- Only the veil closes it: alerts and notices lie outside too. -->
        <div {...props} class="veil" onclick={() => (open = false)}></div>
      {/snippet}
    </Dialog.Overlay>
    <Dialog.Content
      aria-label={title}
      onOpenAutoFocus={focusStart}
      interactOutsideBehavior="ignore"
    >
      {#snippet child({ props })}
        <div
          {...props}
          bind:this={panel}
          class={['panel', paper ? 'paper' : 'floating', { high }]}
          style:--width="{width}px"
        >
          <div class="content">{@render children()}</div>
          <button class="button bare square" aria-label="Close" onclick={() => (open = false)}>
            <X size={20} />
          </button>
        </div>
      {/snippet}
    </Dialog.Content>
  </Dialog.Portal>
</Dialog.Root>

<style>
  .veil,
  .panel {
    position: fixed;
    z-index: 50;
    inset: var(--alerts) 0 0;
    animation: appear var(--time-ui) var(--ease);
  }

  .veil {
    background: #0b090db8;
  }

  .panel {
    display: flex;
    flex-direction: column;
    width: min(var(--width), 100vw - var(--space-8));
    height: fit-content;
    max-height: calc(100dvh - var(--alerts) - var(--space-8));
    margin: auto;
    overflow: hidden;
    border-radius: var(--radius-xl);
    outline: none;
    box-shadow: var(--shadow-float);
  }

  .content {
    padding: var(--space-6);
    overflow-y: auto;
    overscroll-behavior: contain;
  }

  .panel > button.button {
    position: absolute;
    top: var(--space-2);
    right: var(--space-2);
    background: inherit;
  }

  @media (max-width: 599px) {
    .panel {
      top: auto;
      width: 100%;
      max-height: calc(92dvh - var(--alerts));
      border-radius: var(--radius-xl) var(--radius-xl) 0 0;
    }

    .content {
      padding: var(--space-5) var(--space-4) calc(var(--space-5) + env(safe-area-inset-bottom));
    }
  }

  .high {
    inset: var(--alerts) 0 auto;
    max-height: calc(84dvh - var(--alerts));
    margin-top: 8dvh;
    border-radius: var(--radius-xl);
  }

  .high .content {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    padding: var(--space-2);
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
