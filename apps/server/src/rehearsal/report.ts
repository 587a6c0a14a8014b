import { randomInt } from 'node:crypto';
import {
  BadEncounter,
  gameOf,
  lookedAt,
  type RuleSet,
  sceneOf,
  stageTable,
  stageTrial,
  type Staging,
  type TableState,
  type Trial,
} from '@dodeca/engine';
import {
  type CreatureId,
  fightsForParty,
  isFoe,
  NO_FOES_TO_REHEARSE,
  type RehearsalReport,
} from '@dodeca/protocol';
import { reject } from '../http/problems.ts';
import type { Threads } from './threads.ts';

interface Table {
  id: string;
  rules: RuleSet;
  state: TableState;
}

function stage({ rules, state }: Table, against: CreatureId[] | Trial): Staging {
  if (Array.isArray(against)) return stageTable(rules, state, against);
  try {
    return stageTrial(rules, state, against);
  } catch (error) {
    if (error instanceof BadEncounter) reject(400, `The field ${error.message}`);
    throw error;
  }
}

/** Rehearses what the GM is looking at, or a trial. It only reads: not even the table's dice are rolled. */
export async function rehearseTable(
  table: Table,
  against: CreatureId[] | Trial,
  threads: Threads,
): Promise<RehearsalReport> {
  const { id, rules, state } = table;
  const { tactics } = rules.rehearser ?? reject(409, `${rules.name} has no rehearsal.`);
  const staging = stage(table, against);
  const staged = staging.state.game;
  const scene = sceneOf(staged).name;
  const game = gameOf(rules, state.game, lookedAt(state, 'gm'));
  const cast = staging.cast.flatMap(
    (creature) => game.creatures[creature] ?? staged.creatures[creature] ?? [],
  );
  const up = cast.filter(
    ({ id, sheet }) => staging.arriving?.includes(id) || rules.footing(sheet) === 'standing',
  );
  if (!up.some(fightsForParty)) {
    reject(409, 'No hero is up to fight. Add or heal one, then rehearse.');
  }
  if (!up.some(isFoe)) {
    const elsewhere = `No monster is up to fight in ${scene}. Place some, then rehearse.`;
    reject(409, staged.scene === game.scene ? NO_FOES_TO_REHEARSE : elsewhere);
  }
  const most = threads.bounds.creatures;
  if (cast.length > most) {
    reject(409, `A rehearsal has room for ${most} creatures, and this fight has ${cast.length}.`);
  }

  const seed = randomInt(2 ** 32);
  const tally = await threads.rehearse(id, { rules: rules.id, staging, seed });
  const { runs, wins, cleanWins, lengths, fates } = tally;
  return {
    scene,
    runs,
    wins: { party: wins.party ?? 0, foes: wins.foes ?? 0 },
    cleanWins: cleanWins.party ?? 0,
    lengths,
    creatures: cast.map(({ id, name, art, side, color, hidden }) => {
      const { downs = 0, hpLost = 0 } = fates[id] ?? {};
      return { id, name, art, side, color, hidden, downs, meanHpLost: hpLost / runs };
    }),
    assumptions: [
      staged.fight
        ? 'The fight goes on from this moment, and plans already made are kept.'
        : 'Everyone starts as they are now, with what they carry.',
      ...(cast.some(({ hidden }) => hidden) ? ['Those who are hidden join in at once.'] : []),
      ...tactics.assumptions,
      `Nobody flees, bargains or has a bright idea. After ${staging.rounds} rounds a fight is undecided.`,
    ],
  };
}
