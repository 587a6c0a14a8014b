import { gmOnly, type Play, refuse } from '@dodeca/engine';
import { type Feature } from '../assembly/feature.ts';
import type { MonsterCommand } from './commands.ts';
import type { BestiaryEvent } from './events.ts';
import { MONSTER_LIMITS } from './limits.ts';
import { type Authored, nameKey } from './own-monsters.ts';

interface Keeping {
  sheet: unknown;
  event: unknown;
  frame: unknown;
  world: { monsters: Record<string, Authored> };
}

type Writing = Play<unknown, BestiaryEvent, never, Keeping['world']>;

const ownMonster = ({ game }: Writing, id: string): Authored =>
  game.world.monsters[id] ?? refuse('That is not one of this table’s own monsters.');

function save(play: Writing, monsters: Record<string, Authored>): void {
  const all = Object.values({ ...play.game.world.monsters, ...monsters });
  if (all.length > MONSTER_LIMITS.monsters) {
    refuse(`A table can keep ${MONSTER_LIMITS.monsters} monsters of its own. Delete some first.`);
  }
  const names = new Set<string>();
  for (const monster of all) {
    if (names.has(nameKey(monster))) refuse(`You already have a monster called ${monster.name}.`);
    names.add(nameKey(monster));
  }
  play.record({ type: 'monsters-saved', monsters });
}

function importMonsters(play: Writing, monsters: Authored[]): void {
  const present = Object.entries(play.game.world.monsters);
  const ids = new Map(present.map(([id, monster]) => [nameKey(monster), id]));
  const saved: Record<string, Authored> = {};
  for (const monster of monsters) {
    saved[ids.get(nameKey(monster)) ?? play.newId()] = monster;
    // A second of the same name is then refused, and does not replace the first.
    ids.delete(nameKey(monster));
  }
  save(play, saved);
}

export const bestiaryFeature: Feature<Keeping, MonsterCommand> = {
  handlers: {
    'save-monster': {
      access: gmOnly,
      decide(play: Writing, { id, monster }) {
        if (id !== undefined) ownMonster(play, id);
        save(play, { [id ?? play.newId()]: monster });
      },
    },
    'delete-monster': {
      access: gmOnly,
      decide(play: Writing, { id }) {
        play.record({ type: 'monster-deleted', id, name: ownMonster(play, id).name });
      },
    },
    'import-monsters': {
      access: gmOnly,
      decide: (play, command) => importMonsters(play, command.monsters),
    },
  },
  procedures: {},
};
