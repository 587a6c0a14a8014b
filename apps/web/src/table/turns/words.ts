import type { FightView } from '@dodeca/protocol';
import { hasBegun } from '../../shell/connection/acting.ts';
import type { Tabletop } from '../../shell/connection/tabletop.svelte.ts';
import { peopleOf, statusOf } from '../round/status.ts';
import { type Row, rowsOf } from './rows.ts';

/** Where the round stands, as anyone would say it. */
export function turnWords(top: Tabletop, fight: FightView): string {
  const rows = rowsOf(top, fight);
  const now = rows.find(({ acting }) => acting);
  if (now) return `${now.hidden ? 'Hidden turn' : 'Turn'}: ${now.name}`;
  const next = rows.find(({ ids }) => ids.includes(fight.next ?? ''));
  if (!hasBegun(fight)) return 'Initiative';
  return next ? `Next: ${next.name}` : 'Nobody is left';
}

/** The same for this seat, with whom the table is waiting for. */
export function turnStatus(top: Tabletop, fight: FightView): string {
  if (top.session.past) return turnWords(top, fight);
  if (top.table.asked.length > 0 || top.table.handedToGm) return statusOf(top, fight);
  if (!hasBegun(fight)) {
    const unready = top.creatures(fight.unready);
    if (unready.length > 0) return `Waiting for ${peopleOf(top, unready)}`;
    return top.gm ? 'Ready to begin' : 'Waiting for the GM';
  }
  const rows = rowsOf(top, fight);
  const now = rows.find(({ acting }) => acting);
  const isOwn = (row?: Row): boolean =>
    !top.gm && !!row?.creatures.some((each) => top.isMine(each));
  if (now?.done) return isOwn(now) ? 'Waiting for the GM' : `${now.name} is done`;
  const next = rows.find(({ ids }) => ids.includes(fight.next ?? ''));
  return turnWords(top, fight) + (now && isOwn(next) ? '. You are next' : '');
}

/** What a row's colours and dashes say, in words. */
export function stateOf({ creatures, acting, done, down, hidden }: Row): string {
  const standing = creatures.filter(({ footing }) => footing === 'standing');
  const [fallen, unseen] = [
    creatures.length - standing.length,
    standing.filter((each) => each.hidden).length,
  ];
  return [
    done && (acting || !down) ? 'done' : acting && 'now',
    down
      ? creatures.length === 1
        ? creatures[0]?.footing
        : 'down'
      : fallen > 0 && `${fallen} down`,
    hidden ? 'hidden' : unseen > 0 && `${unseen} hidden`,
  ]
    .filter(Boolean)
    .join(', ');
}
