import { preference, rememberPreference } from '../arrival/memory.ts';
import type { Tabletop } from '../session/tabletop.svelte.ts';

const nameFor = ({ gm }: Tabletop): 'gm-hints' | 'player-hints' =>
  gm ? 'gm-hints' : 'player-hints';

/** Whether this browser still wants hints, as a GM and as a player. */
class Hinting {
  #choices = $state({
    'gm-hints': preference('gm-hints'),
    'player-hints': preference('player-hints'),
  });

  isOn(top: Tabletop): boolean {
    return top.seat !== null && !top.session.pass.as && this.#choices[nameFor(top)] !== 'off';
  }

  set(top: Tabletop, on: boolean): void {
    rememberPreference(nameFor(top), (this.#choices[nameFor(top)] = on ? 'on' : 'off'));
  }
}

export const hinting = new Hinting();
