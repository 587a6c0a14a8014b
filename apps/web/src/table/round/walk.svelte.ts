import type { PhaseCall } from '@dodeca/protocol';
import { prefersReducedMotion } from 'svelte/motion';
import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';

const STRIDE_MS = 90;

/** Where the track's marker is. It walks through the empty phases, so that each is seen to pass. */
export function walkPhases(top: Tabletop): { readonly at: PhaseCall } {
  let ahead = $state.raw<PhaseCall[]>([]);

  $effect(() =>
    top.session.watch({
      news: ({ phases = [] }) => {
        if (phases.length > 0 && !prefersReducedMotion.current) ahead = phases.slice(0, -1);
      },
    }),
  );

  $effect(() => {
    if (ahead.length === 0) return undefined;
    const timer = setTimeout(() => (ahead = ahead.slice(1)), STRIDE_MS);
    return () => clearTimeout(timer);
  });

  return {
    get at() {
      return ahead[0] ?? { round: top.fight?.round ?? 0, phase: top.fight?.phase ?? '' };
    },
  };
}
