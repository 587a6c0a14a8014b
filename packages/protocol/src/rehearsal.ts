import type { Camp, CreatureId, Portrait } from './identity.ts';

export interface RehearsedCreature extends Portrait {
  id: CreatureId;
  hidden: boolean;
  /** How many runs ended with it down. */
  downs: number;
  meanHpLost: number;
}

/** `POST /api/tables/:table/rehearsals`, with the GM's key and any `selected` ids. Counts are of runs. */
export interface RehearsalReport {
  /** The name of the scene that it was played in. */
  scene: string;
  runs: number;
  /** The runs that neither side won were still going on at the last round. */
  wins: Record<Camp, number>;
  /** The party's wins with no hero down at the end. */
  cleanWins: number;
  /** How many runs lasted one round, two rounds, and so on. */
  lengths: number[];
  creatures: RehearsedCreature[];
  assumptions: string[];
}

export const NO_FOES_TO_REHEARSE =
  'No monster is up to fight. Place some within the party’s sight, or select one further off, then rehearse.';
