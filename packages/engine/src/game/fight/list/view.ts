import type { FightView } from '@dodeca/protocol';
import { type Audience, isReadable } from '../../../kernel/audiences.ts';
import type { Fight } from '../../../kernel/fight.ts';
import type { RuleSet } from '../../../kernel/rule-set.ts';
import type { Game } from '../../../kernel/state.ts';
import { idsOf } from '../../creatures/commands.ts';
import { holdsAny, knownIn, rowsOf, turnsDue } from './rows.ts';

export function listView(rules: RuleSet, game: Game, fight: Fight, audience: Audience): FightView {
  const [rows, { open, secret }] = [rowsOf(game, audience), fight.cursor];
  const all = rows.flatMap(({ creatures }) => creatures);
  // A hidden turn becomes the party's news when its creature comes into the open.
  const [acting] = [secret?.row, open.row].flatMap((row = []) =>
    all.filter(({ id }) => row.includes(id)),
  );
  const round = Math.max(fight.round, fight.actedIn[acting?.id ?? ''] ?? 0);
  const combatants: FightView['combatants'] = {};
  for (const row of rows) {
    const isActing = acting !== undefined && holdsAny(row, [acting.id]);
    for (const { id } of row.creatures) {
      const isOver = !isActing || fight.combatants[id]?.doneIn === fight.round;
      combatants[id] = { acted: isOver && (fight.actedIn[id] ?? 0) >= round, plan: null };
    }
  }
  const unrolled = rows.flatMap(({ initiative, creatures }) =>
    initiative === null ? creatures : [],
  );
  const [due] = turnsDue(rules, fight, rows);
  const [next] = due ? [...knownIn(due.row), ...due.row.creatures] : [];
  return {
    round,
    phase: '',
    phases: [],
    actors: {},
    list: rows.map(({ creatures, initiative }) => ({ creatures: idsOf(creatures), initiative })),
    combatants,
    acting: acting ? { creature: acting.id, targets: [] } : null,
    next: next?.id ?? null,
    unready: idsOf(unrolled.filter((each) => isReadable(each, audience))),
  };
}
