// One intention counts once. Whatever is sent in answer to a press makes the pressed control wait,
// so no control has to know of this, and none can forget it.
import { on } from 'svelte/events';

const CONTROL = 'button, a, summary, input, select, textarea, label, [role^=menuitem]';

const DOUBLE_CLICK = { ms: 400, pixels: 6 };

/** The control whose press is being handled. */
let pressed: Element | null = null;
/** How many answers each control waits for. */
const waiting = new WeakMap<Element, number>();
/** The first click of what may become a double click. */
let first: { click: MouseEvent; control: Element | null; sent: boolean } | null = null;

/** A hidden input shows by its label. */
const controlAt = (target: EventTarget | null): Element | null =>
  target instanceof Element ? (target.closest('label') ?? target.closest(CONTROL)) : null;

const wordsOn = (control: Element | null): string =>
  (control?.ariaLabel ?? control?.textContent ?? '').replace(/\s+/g, ' ').trim();

function handle(control: Element | null): void {
  pressed = control;
  setTimeout(() => {
    if (pressed === control) pressed = null;
  });
}

function count(control: Element, change: 1 | -1): void {
  const answers = (waiting.get(control) ?? 0) + change;
  waiting.set(control, answers);
  // A disabled control would lose the focus, and a form or a field stays open to typing.
  const states = control.matches('button') ? ['aria-busy', 'aria-disabled'] : ['aria-busy'];
  for (const state of states) {
    if (answers > 0) control.setAttribute(state, 'true');
    else control.removeAttribute(state);
  }
}

/** The words on the button that is being pressed, or none. */
export const pressedWords = (): string =>
  pressed?.matches('button, [role^=menuitem]') ? wordsOn(pressed) : '';

/** Has the control that is being pressed, if any, wait for this. */
export function waitFor<Result>(answer: Promise<Result>): Promise<Result> {
  const control = pressed;
  if (!control) return answer;
  if (first?.control === control) first.sent = true;
  count(control, 1);
  return answer.finally(() => {
    count(control, -1);
    // Its handler goes on now, and may send more.
    handle(control);
  });
}

/** On a fast link the first click's result is on screen, under the pointer, before the second. */
function isSecondClick(control: Element | null, { detail }: MouseEvent): boolean {
  if (detail < 2 || !first?.control) return false;
  if (control === first.control) return detail === 2 && first.sent;
  // Quick taps on two neighbours are counted as a double click too, but nothing has moved under them.
  return controlAt(document.elementFromPoint(first.click.x, first.click.y)) !== first.control;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function click(event: MouseEvent): void {
  const control = controlAt(event.target);
  const isField = control?.querySelector('input:not([type=checkbox], [type=radio], [type=file])');
  if ((control && waiting.get(control) && !isField) || isSecondClick(control, event)) {
    swallow(event);
    return;
  }
  if (event.detail === 1) first = { click: event, control, sent: false };
  handle(control);
}

/** The map and the menus act on a pointer's way down, which does not say which click it is. */
function point(event: PointerEvent): void {
  if (!first?.control || first.control.isConnected) return;
  const { timeStamp, x, y } = first.click;
  const isNear = Math.hypot(event.x - x, event.y - y) < DOUBLE_CLICK.pixels;
  if (isNear && event.timeStamp - timeStamp < DOUBLE_CLICK.ms) event.stopImmediatePropagation();
}

/** Safari gives a clicked button the focus only if it has a `tabindex`, and dialogs hand it back there. */
function letFocus({ target }: PointerEvent): void {
  const button = target instanceof Element ? target.closest('button:not([tabindex])') : null;
  button?.setAttribute('tabindex', '0');
}

function submit(event: SubmitEvent): void {
  const control = event.submitter ?? (event.target as HTMLFormElement);
  if (waiting.get(control)) swallow(event);
  else handle(control);
}

export function watchPresses(): void {
  const early = { capture: true };
  on(window, 'pointerdown', letFocus, early);
  on(window, 'pointerdown', point, early);
  on(window, 'click', click, early);
  on(window, 'submit', submit, early);
  on(window, 'change', ({ target }) => handle(controlAt(target)), early);
}
