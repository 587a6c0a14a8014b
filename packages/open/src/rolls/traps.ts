// What a trigger's trap does to whoever springs it.
import type { Feature } from '@dodeca/adventuring';
import { damageSchema } from '@dodeca/adventuring/public';
import { gmOnly } from '@dodeca/engine';
import { type CreatureId, inWords, nameSchema, strong } from '@dodeca/protocol';
import { z } from 'zod';
import { OPEN_LIMITS } from '../limits.ts';
import { addCondition, conditionShape } from '../sheets/conditions.ts';
import { changePool, creaturesSchema, type Rolled, rolledAmount } from '../sheets/harm.ts';
import { lifeOf } from '../sheets/health.ts';
import type { Open } from '../world.ts';

const effect = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum(['damage', 'heal']), formula: damageSchema }),
  z.strictObject({ kind: z.literal('condition'), ...conditionShape }),
]);

const schema = z.strictObject({
  type: z.literal('spring'),
  creatures: creaturesSchema,
  name: nameSchema,
  does: z.array(effect).min(1, 'must have an effect').max(OPEN_LIMITS.trapEffects),
});

export type TrapEffect = z.infer<typeof effect>;

interface Sprung {
  type: 'sprung';
  name: string;
  creatures: CreatureId[];
  /** One for each effect that has a formula. It counts for everyone who is caught. */
  rolls: Rolled[];
}

export const trapFeature: Feature<Open, z.infer<typeof schema>, Sprung> = {
  schemas: [schema],
  commands: {
    spring: gmOnly((play, { creatures, name, does }) => {
      const harms = does.flatMap((each) =>
        'formula' in each ? { ...each, ...rolledAmount(play, each.formula) } : [],
      );
      const rolls = harms.map(({ kind: _, ...made }) => made);
      play.record<Sprung>({ type: 'sprung', name, creatures, rolls });
      for (const id of creatures) {
        for (const { kind, total } of lifeOf(play.creature(id).sheet) ? harms : [])
          if (total > 0) changePool(play, id, kind === 'damage' ? -total : total);
        for (const each of does) if (each.kind === 'condition') addCondition(play, id, each);
      }
    }),
  },
  events: {
    sprung: {
      tell({ name, creatures, rolls }, lens) {
        const names = creatures.flatMap((id) => lens.who(id)?.name ?? []);
        if (names.length === 0) return null;
        const who = { name, art: 'wolf-trap', side: 'foes', color: 0 } as const;
        const rows = rolls.map(({ formula, dice, total }) => ({
          who,
          basis: formula,
          dice,
          modifiers: [],
          total,
          won: true,
        }));
        const verdict = { word: 'Sprung', tone: 'bad' } as const;
        return {
          line: [strong(name), ` catches ${inWords(names)}`],
          ...(rows[0] && {
            card: {
              title: name,
              verdict,
              rolls: rows,
              ruling: null,
              damage: null,
              outcome: [],
              spent: true,
            },
          }),
        };
      },
    },
  },
};
