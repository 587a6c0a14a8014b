import { idSchema } from '@dodeca/protocol';
import { z } from 'zod';
import { MONSTER_LIMITS } from './limits.ts';
import type { Authored } from './own-monsters.ts';

const id = z.string('is not an id').pipe(idSchema);

export const monsterSchemas = <Monster>(ownMonsterSchema: z.ZodType<Monster>) =>
  [
    /** Without an id, it is a new one. */
    z.strictObject({
      type: z.literal('save-monster'),
      id: id.optional(),
      monster: ownMonsterSchema,
    }),
    z.strictObject({ type: z.literal('delete-monster'), id }),
    /** Each replaces the table's own monster of that name, if there is one. */
    z.strictObject({
      type: z.literal('import-monsters'),
      monsters: z
        .array(z.unknown(), 'must be a list')
        .min(1, 'must be at least one')
        .max(MONSTER_LIMITS.monsters, `can be at most ${MONSTER_LIMITS.monsters}`)
        .pipe(z.array(ownMonsterSchema)),
    }),
  ] as const;

export type MonsterCommand<Monster = Authored> = z.infer<
  ReturnType<typeof monsterSchemas<Monster>>[number]
>;
