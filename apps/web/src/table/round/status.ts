import type { CreatureView, FightView } from '@dodeca/protocol';
import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';
import { listOf } from '../../ui/words.ts';

export const isPlanning = (fight: FightView): boolean => fight.phase === fight.phases[0]?.id;

/** The people behind some creatures, as this viewer would name them. */
export function peopleOf(top: Tabletop, creatures: CreatureView[]): string {
  const names = creatures.map((each) =>
    top.isMine(each) ? 'you' : (top.playerOf(each) ?? 'the GM'),
  );
  return listOf([...new Set(names)].sort((a, b) => Number(b === 'you') - Number(a === 'you')));
}

/** Whom or what the table is waiting for. */
export function statusOf(top: Tabletop, fight: FightView): string {
  if (top.session.past) return top.table.creatures[fight.acting?.creature ?? '']?.name ?? 'Replay';
  if (top.gm && top.prompt && top.isForMe(top.prompt)) return 'Waiting for you';
  if (top.table.handedToGm) return 'Waiting for the GM';
  const awaited = top.creatures(top.table.asked.length > 0 ? top.table.asked : fight.unready);
  if (top.gm?.victor && top.table.asked.length === 0) {
    return top.gm.victor === 'party' ? 'No foe fights on' : 'No hero fights on';
  }
  if (
    top.table.asked.length === 0 &&
    !top.gm &&
    top.foes.length > 0 &&
    top.foes.every(({ id, footing }) => footing !== 'standing' || fight.combatants[id]?.routed)
  )
    return 'No foe in sight fights on';
  if (awaited.length > 0) return `Waiting for ${peopleOf(top, awaited)}`;
  const next = top.table.creatures[fight.next ?? ''];
  if (next) return `${next.name} is next`;
  if (top.gm)
    return isPlanning(fight) ? 'Everyone is waiting this round out' : 'All turns are played';
  return isPlanning(fight) ? 'Ready, waiting for the GM' : 'Waiting for the GM';
}
