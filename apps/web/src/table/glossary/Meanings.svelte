<!-- Explains the abbreviation that is pointed at, tapped or focused. It lies outside every live region. -->
<script lang="ts">
  import { useRuleSet } from '../rule-set-ui.ts';
  import type { Glossary } from './glossary.svelte.ts';
  import { meaningOf, neighbourOf, placeStops } from './marks.ts';

  const MARGIN = 8;
  const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

  const id = $props.id();

  let glossary = $state.raw<Glossary>();
  let shown = $state.raw<{ mark: HTMLElement; meaning: string } | null>(null);

  void useRuleSet()
    .glossary?.()
    .then((fetched) => (glossary = fetched))
    // The abbreviations then stay as they are.
    .catch(() => undefined);

  $effect(() => {
    if (!glossary) return;
    const known = glossary;
    let frame: number | undefined;
    const settle = (): void => {
      frame ??= requestAnimationFrame(() => {
        frame = undefined;
        placeStops(known);
        if (!shown?.mark.isConnected) shown = null;
      });
    };
    const observer = new MutationObserver(settle);
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    placeStops(known);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame ?? 0);
    };
  });

  function explain(target: EventTarget | null): void {
    if (target instanceof Element && target.closest('[role="tooltip"]')) return;
    const mark = target instanceof Element ? target.closest('abbr') : null;
    const meaning = mark && glossary && meaningOf(mark, glossary);
    shown = meaning ? { mark, meaning } : null;
  }

  /** One that has the keyboard's focus stays explained. */
  function retreat(): void {
    if (shown) explain(shown.mark.matches(':focus-visible') ? shown.mark : null);
  }

  function point({ target, pointerType }: PointerEvent): void {
    if (pointerType === 'touch') return;
    if (target instanceof Element && target.closest('abbr, [role="tooltip"]')) explain(target);
    else retreat();
  }

  function press(event: KeyboardEvent): void {
    const { key, target } = event;
    const step = STEPS[key];
    if (key === 'Escape' && shown) shown = null;
    else if (step && glossary && target instanceof HTMLElement && target.matches('abbr'))
      neighbourOf(target, step, glossary)?.focus();
    else return;
    // The key is not also for the dialog or the map.
    event.stopPropagation();
    event.preventDefault();
  }

  const beside =
    (mark: HTMLElement) =>
    (tip: HTMLElement): (() => void) => {
      const { left, width, top, bottom } = mark.getBoundingClientRect();
      const { offsetWidth, offsetHeight } = tip;
      const rightmost = document.documentElement.clientWidth - offsetWidth - MARGIN;
      tip.style.left = `${Math.max(MARGIN, Math.min(left + (width - offsetWidth) / 2, rightmost))}px`;
      tip.style.top = `${top > offsetHeight + MARGIN ? top - offsetHeight : bottom}px`;
      mark.setAttribute('aria-describedby', id);
      return () => mark.removeAttribute('aria-describedby');
    };
</script>

<svelte:window
  onpointerover={point}
  onpointerdown={({ target }: Event) => shown && explain(target)}
  onclick={({ target }: Event) => explain(target)}
  onfocusin={({ target }: Event) => explain(target)}
  onkeydowncapture={press}
  onscrollcapture={retreat}
  onresize={retreat}
/>

{#if shown}
  <p role="tooltip" {id} {@attach beside(shown.mark)}>{shown.meaning}</p>
{/if}

<style>
  p {
    position: fixed;
    z-index: 65;
    width: max-content;
    max-width: min(280px, 100vw - 16px);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--edge);
    border-radius: var(--radius-md);
    background: var(--night);
    box-shadow: var(--shadow-float);
    color: var(--text);
    font-size: var(--text-sm);

    /* A dialog turns them off for all that lies outside it. */
    pointer-events: auto;
  }

  :global(abbr[tabindex]) {
    cursor: help;
  }

  :global(abbr[tabindex='0']),
  :global(abbr[tabindex]:hover) {
    text-decoration: underline dotted;
    text-underline-offset: 2px;
  }

  /* Room for a finger, which moves no text. */
  @media (pointer: coarse) {
    :global(abbr[tabindex]:not([class])) {
      margin: -14px -12px;
      padding: 14px 12px;
    }
  }
</style>
