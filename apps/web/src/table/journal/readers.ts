import type { HandoutView, SeatId } from '@dodeca/protocol';
import { Tabletop } from '../../shell/connection/tabletop.svelte.ts';
import { listOf } from '../../ui/words.ts';

/** Not a spectator, nor in a replay or through another's eyes. */
export const canWrite = ({ seat, session }: Tabletop): boolean => seat !== null && !session.pass.as;

/** What one GM writes belongs to them all. */
export const isAuthor = ({ seat, gm }: Tabletop, handout?: HandoutView): boolean =>
  handout?.byGm ? gm !== null : seat !== null && handout?.author === seat.id;

/** Who has a handout, in a few words. */
export function readersOf(top: Tabletop, handout: HandoutView): string {
  const [{ seats }, { author, byGm, shownTo }] = [top.table, handout];
  const nameOf = (id: SeatId): string[] => (seats[id] ? [seats[id].name] : []);
  if (!isAuthor(top, handout) || shownTo === null)
    return `From ${byGm ? 'GM' : (nameOf(author)[0] ?? 'someone who has left')}`;
  const isShared = byGm && Object.values(seats).filter(({ role }) => role === 'gm').length > 1;
  const names = shownTo === 'everyone' ? ['everyone'] : shownTo.flatMap(nameOf);
  if (names.length > 0) return `Shown to ${listOf(names)}`;
  return isShared ? 'For the GMs' : 'Private';
}
