import { copyOf, gmOnly, refuse } from '@dodeca/engine';
import { housekeeping, idSchema, strong } from '@dodeca/protocol';
import { z } from 'zod';
import type { Feature, PlayOf, RuleEvents } from '../assembly/feature.ts';
import { type Authored, MONSTER_LIMITS, nameKey } from './own-monsters.ts';

const id = z.string('is not an id').pipe(idSchema);

export const importedSchema = <Monster>(monster: z.ZodType<Monster>): z.ZodType<Monster[]> =>
  z
    .array(z.unknown(), 'must be a list')
    .min(1, 'must be at least one')
    .max(MONSTER_LIMITS.monsters, `can be at most ${MONSTER_LIMITS.monsters}`)
    .pipe(z.array(monster));

const monsterSchemas = <Monster>(
  ownMonsterSchema: z.ZodType<Monster>,
): z.ZodType<MonsterCommand<Monster>>[] => [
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
    monsters: importedSchema(ownMonsterSchema),
  }),
];

export type MonsterCommand<Monster = Authored> =
  | { type: 'save-monster'; id?: string; monster: Monster }
  | { type: 'delete-monster'; id: string }
  | { type: 'import-monsters'; monsters: Monster[] };

type BestiaryEvent =
  | { type: 'monsters-saved'; monsters: Record<string, Authored> }
  | { type: 'monster-deleted'; id: string; name: string };

const bestiaryEvents: RuleEvents<BestiaryEvent, unknown, { monsters: Record<string, Authored> }> = {
  'monsters-saved': {
    evolve({ world }, { monsters }) {
      Object.assign(world.monsters, copyOf(monsters));
    },
    tell({ monsters }, lens) {
      const [first, ...others] = Object.values(monsters);
      if (!lens.gm || !first) return null;
      const rest = others.length > 0 ? ` and ${others.length} more are` : ' is';
      return housekeeping(strong(first.name), `${rest} saved in the bestiary`);
    },
  },
  'monster-deleted': {
    evolve({ world }, { id }) {
      delete world.monsters[id];
    },
    tell: ({ name }, lens) =>
      lens.gm ? housekeeping(strong(name), ' is deleted from the bestiary') : null,
  },
};

export interface WithMonsters {
  sheet: unknown;
  world: { monsters: Record<string, Authored> };
}

type BestiaryPlay = PlayOf<WithMonsters>;

const ownMonster = ({ game }: BestiaryPlay, id: string): Authored =>
  game.world.monsters[id] ?? refuse('That is not one of this table’s own monsters.');

export function saveMonsters(play: BestiaryPlay, monsters: Record<string, Authored>): void {
  const all = Object.values({ ...play.game.world.monsters, ...monsters });
  if (all.length > MONSTER_LIMITS.monsters) {
    refuse(`A table can keep ${MONSTER_LIMITS.monsters} monsters of its own. Delete some first.`);
  }
  const names = new Set<string>();
  for (const monster of all) {
    if (names.has(nameKey(monster))) refuse(`You already have a monster called ${monster.name}.`);
    names.add(nameKey(monster));
  }
  play.record<BestiaryEvent>({ type: 'monsters-saved', monsters });
}

export function importMonsters(play: BestiaryPlay, monsters: Authored[]): void {
  const present = Object.entries(play.game.world.monsters);
  const ids = new Map(present.map(([id, monster]) => [nameKey(monster), id]));
  const saved: Record<string, Authored> = {};
  for (const monster of monsters) {
    saved[ids.get(nameKey(monster)) ?? play.newId()] = monster;
    // A second of the same name is then refused, and does not replace the first.
    ids.delete(nameKey(monster));
  }
  saveMonsters(play, saved);
}

export const bestiaryFeature = <Monster extends Authored>(
  ownMonsterSchema: z.ZodType<Monster>,
): Feature<WithMonsters, MonsterCommand<Monster>, BestiaryEvent> => ({
  schemas: monsterSchemas(ownMonsterSchema),
  commands: {
    'save-monster': gmOnly((play, { id, monster }) => {
      if (id !== undefined) ownMonster(play, id);
      saveMonsters(play, { [id ?? play.newId()]: monster });
    }),
    'delete-monster': gmOnly((play, { id }) => {
      play.record<BestiaryEvent>({
        type: 'monster-deleted',
        id,
        name: ownMonster(play, id).name,
      });
    }),
    'import-monsters': gmOnly((play, command) => importMonsters(play, command.monsters)),
  },
  events: bestiaryEvents,
});
