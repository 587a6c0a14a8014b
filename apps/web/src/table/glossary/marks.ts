// Which of the page's `abbr` elements explain themselves, and which of those stand out.
import { counted } from '@dodeca/protocol';
import type { Glossary } from './glossary.svelte.ts';

const DICE = /^(\d*)d(\d+)$/;
const PANEL = '[role="log"], [role="dialog"], section, body';

/** Null for one that the game does not know, or that is part of a control. */
export function meaningOf(mark: Element, glossary: Glossary): string | null {
  if (mark.closest('button, a, label, summary')) return null;
  const [, count, sides] = DICE.exec(mark.textContent) ?? [];
  if (!sides) return glossary.terms[mark.textContent] ?? null;
  const die = counted(Number(sides), 'side');
  return Number(count) > 1
    ? `${count} dice of ${die}. ${glossary.severalDice(Number(sides))}`
    : `One die of ${die}.`;
}

/** In the order of the page, by panel. */
function marksByPanel(glossary: Glossary): Map<Element | null, HTMLElement[]> {
  const panels = new Map<Element | null, HTMLElement[]>();
  for (const mark of document.querySelectorAll('abbr')) {
    if (meaningOf(mark, glossary) === null) continue;
    const panel = mark.closest(PANEL);
    if (!panels.get(panel)?.push(mark)) panels.set(panel, [mark]);
  }
  return panels;
}

/** All dice count as one abbreviation, and so do the marks of phases. */
function kindOf({ textContent: text }: HTMLElement): string {
  if (DICE.test(text)) return 'dice';
  return /\d/.test(text) ? 'phase' : text;
}

/** A panel has one tab stop for each abbreviation, where it is first read: in a log, the newest. */
export function placeStops(glossary: Glossary): void {
  for (const [panel, marks] of marksByPanel(glossary)) {
    const seen = new Set<string>();
    for (const mark of panel?.role === 'log' ? marks.reverse() : marks) {
      const stop = seen.has(kindOf(mark)) ? '-1' : '0';
      if (mark.getAttribute('tabindex') !== stop) mark.setAttribute('tabindex', stop);
      seen.add(kindOf(mark));
    }
  }
}

export function neighbourOf(
  mark: HTMLElement,
  step: number,
  glossary: Glossary,
): HTMLElement | undefined {
  const marks = marksByPanel(glossary).get(mark.closest(PANEL)) ?? [];
  return marks[marks.indexOf(mark) + step];
}
