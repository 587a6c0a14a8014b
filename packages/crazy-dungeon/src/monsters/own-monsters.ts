import type { z } from 'zod';
import { ownMonsterSchema } from './stat-block.ts';

/** A monster as a GM writes it, in the editor or in a file. */
export type OwnMonster = z.output<typeof ownMonsterSchema>;

/** By id. */
export type OwnMonsters = Record<string, OwnMonster>;
