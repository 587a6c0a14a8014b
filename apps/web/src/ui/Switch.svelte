<script lang="ts">
  /** It shows `on` and nothing else, so a change that is refused leaves it as it was. */
  const { label, on, flip }: { label: string; on: boolean; flip: () => void } = $props();
</script>

<button type="button" role="switch" aria-checked={on} onclick={flip}>
  {label}
  <span class={{ on }}></span>
</button>

<style>
  button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
    width: 100%;
    min-height: var(--touch);
    border-radius: var(--radius-sm);
    font-weight: 700;
  }

  span {
    flex: none;
    width: 40px;
    padding: 4px;
    border-radius: var(--radius-pill);
    box-shadow: inset 0 0 0 1.5px;
    color: var(--edge);
  }

  span::after {
    display: block;
    width: 16px;
    height: 16px;
    border-radius: 50%;
    background: currentColor;
    content: '';
    transition: translate var(--time-ui) var(--ease);
  }

  :global(.paper) span {
    color: var(--ink-2);
  }

  button .on {
    background: var(--ink-good);
    box-shadow: none;
    color: var(--paper);
  }

  .on::after {
    translate: 16px;
  }
</style>
