import { untrack } from 'svelte';
import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';
import { preference, rememberPreference } from '../../shell/preferences.ts';

const LESSONS = { gm: ['inviting', 'running'], player: ['walking', 'fighting'] } as const;
export type Lesson = (typeof LESSONS)[keyof typeof LESSONS][number];

const lessonsFor = ({ seat, gm, session }: Tabletop): readonly Lesson[] =>
  !seat || session.pass.as ? [] : LESSONS[gm ? 'gm' : 'player'];

/** Which hints this browser has had enough of. */
class Hinting {
  #learnt = $state.raw(preference('learnt')?.split(' ') ?? []);

  /** Those that this seat still gets hints for. */
  left(top: Tabletop): Lesson[] {
    return lessonsFor(top).filter((lesson) => !this.#learnt.includes(lesson));
  }

  set(top: Tabletop, on: boolean): void {
    for (const lesson of lessonsFor(top)) this.#mark(lesson, !on);
  }

  /** Retires hints as their user gets past them, for as long as the calling component lives. */
  watch(top: Tabletop): void {
    let [sawFirstRound, hasFought] = [false, false];
    $effect(() => {
      const { fight, gm, seat } = top;
      untrack(() => {
        if (fight?.round === 1) sawFirstRound = hasFought = true;
        else if (sawFirstRound && !(gm && fight)) {
          sawFirstRound = false;
          if (seat) this.#mark(gm ? 'running' : 'fighting', true);
        }
        // The first doors come after the first fight.
        if (hasFought && !fight && seat?.takeBack) this.#mark('walking', true);
      });
    });
  }

  #mark(lesson: Lesson, learnt: boolean): void {
    this.#learnt = [...this.#learnt.filter((each) => each !== lesson), ...(learnt ? [lesson] : [])];
    rememberPreference('learnt', this.#learnt.join(' '));
  }
}

export const hinting = new Hinting();
