<!-- The inner edge of a dock, by which it is resized and folded. -->
<script lang="ts">
  import { clamp } from '@dodeca/maps';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { innerWidth } from 'svelte/reactivity/window';
  import { listCommands } from '../../ui/commands.svelte.ts';
  import { type Dock, WIDTHS } from './dock.svelte.ts';

  interface Props {
    dock: Dock;
    /** What it holds, as in "Fold the panels". */
    what: string;
    /** Of one column, as it is drawn. */
    width: number;
    columns?: number;
  }

  const { dock, what, width, columns = 1 }: Props = $props();

  const STEP = 24;

  const inwards = $derived(dock.side === 'left' ? 1 : -1);
  const most = $derived(
    Math.max(WIDTHS.least, Math.round(((innerWidth.current ?? 0) * WIDTHS.share) / columns)),
  );
  const fold = (): void => dock.set({ folded: true });
  listCommands(() => [{ label: `Fold ${what}`, choose: fold }]);

  let held: { x: number; width: number } | null = null;

  const resize = (to: number): void =>
    dock.set({ width: clamp(Math.round(to), WIDTHS.least, most) });

  function onpointerdown(event: PointerEvent & { currentTarget: Element }): void {
    held = { x: event.clientX, width };
    event.currentTarget.setPointerCapture(event.pointerId);
    event.preventDefault();
  }

  function onpointermove({ clientX }: PointerEvent): void {
    if (held) resize(held.width + ((clientX - held.x) * inwards) / columns);
  }

  function onkeydown(event: KeyboardEvent): void {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!way) return;
    event.preventDefault();
    resize(width + way * inwards * STEP);
  }
</script>

<div class={['edge', dock.side]}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (a separator that takes the focus is a control) -->
  <div
    role="separator"
    tabindex="0"
    aria-label="Resize {what}"
    aria-orientation="vertical"
    aria-valuenow={Math.round(width)}
    aria-valuemin={WIDTHS.least}
    aria-valuemax={most}
    title="Drag to resize"
    {onpointerdown}
    {onpointermove}
    onlostpointercapture={() => (held = null)}
    ondblclick={() => dock.set({ width: null })}
    {onkeydown}
  ></div>
  <button aria-label="Fold {what}" title="Fold {what}" onclick={fold}>
    <span>
      {#if dock.side === 'left'}<ChevronLeft size={16} />{:else}<ChevronRight size={16} />{/if}
    </span>
  </button>
</div>

<style>
  .edge {
    position: absolute;
    inset-block: 0;
    right: 100%;
    display: grid;
    place-content: center;
    width: var(--touch);
    pointer-events: none;
  }

  .left {
    right: auto;
    left: 100%;
  }

  [role='separator'],
  button {
    z-index: 1;
    display: grid;
    align-items: center;
    justify-content: end;
    width: var(--touch);
    height: var(--touch);
    outline-offset: -2px;
    pointer-events: auto;
  }

  .left > * {
    justify-content: start;
  }

  [role='separator'] {
    z-index: 0;
    cursor: col-resize;
    touch-action: none;
  }

  /* The whole edge can be dragged, and a finger has the grip. */
  [role='separator']::before {
    position: absolute;
    inset: 0 -2px 0 auto;
    width: 8px;
    content: '';
  }

  .left > [role='separator']::before {
    inset: 0 auto 0 -2px;
  }

  [role='separator']::after,
  span {
    display: grid;
    align-items: center;
    width: 16px;
    height: var(--touch);
    background: var(--panel);
    color: var(--text-2);
  }

  [role='separator']::after {
    border-radius: var(--radius-md) 0 0;
    background: var(--panel) repeating-linear-gradient(90deg, currentcolor 0 1px, transparent 0 4px)
      center / 5px 16px no-repeat;
    content: '';
  }

  span {
    border-radius: 0 0 0 var(--radius-md);
  }

  .left > [role='separator']::after {
    border-radius: 0 var(--radius-md) 0 0;
  }

  .left span {
    border-radius: 0 0 var(--radius-md);
  }

  button:hover span,
  [role='separator']:hover::after {
    color: var(--gold);
  }
</style>
