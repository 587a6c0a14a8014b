import type { LaidArea } from '@dodeca/maps';
import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';

/** It is sent again while it lies still, since the others drop what they have not heard of for a while. */
const MS = { report: 80, again: 2000 };

/** Shows the table an area, for as long as the calling component lives and it is not null. */
export function shareArea(top: Tabletop, scene: string, area: () => LaidArea | null): void {
  let [shown, silence]: [LaidArea | null, number] = [null, 0];

  function report(now: LaidArea | null): void {
    silence += MS.report;
    if (now === shown && (now === null || silence < MS.again)) return;
    [shown, silence] = [now, 0];
    top.session.client.signal?.({ kind: 'area', scene, area: now });
  }

  $effect(() => {
    const timer = setInterval(() => report(area()), MS.report);
    return () => {
      clearInterval(timer);
      report(null);
    };
  });
}
