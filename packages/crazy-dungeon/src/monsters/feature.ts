import { gmOnly } from '@dodeca/adventuring';
import { refuse } from '@dodeca/engine';
import type { Feature } from '../feature.ts';
import type { DungeonPlay } from '../play.ts';
import type { MonsterCommand } from './commands.ts';
import { nameKey, type OwnMonster, type OwnMonsters } from './own-monsters.ts';
import { shownName } from './veil.ts';
import { MONSTER_LIMITS } from './vocabulary.ts';

const ownMonster = ({ game }: DungeonPlay, id: string): OwnMonster =>
  game.world.monsters[id] ?? refuse('That is not one of this table’s own monsters.');

function save(play: DungeonPlay, monsters: OwnMonsters): void {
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

function importMonsters(play: DungeonPlay, monsters: OwnMonster[]): void {
  const present = Object.entries(play.game.world.monsters);
  const ids = new Map(present.map(([id, monster]) => [nameKey(monster), id]));
  const saved: OwnMonsters = {};
  for (const monster of monsters) {
    saved[ids.get(nameKey(monster)) ?? play.newId()] = monster;
    // A second of the same name is then refused, and does not replace the first.
    ids.delete(nameKey(monster));
  }
  save(play, saved);
}

function veilAttacks(play: DungeonPlay): void {
  for (const { id, truth, sheet } of Object.values(play.game.creatures)) {
    const veiled = truth !== null;
    if (sheet.kind !== 'monster') continue;
    if (sheet.attacks.every((attack) => attack.name === shownName(attack, veiled))) continue;
    play.record({ type: 'attacks-veiled', creature: id, veiled });
  }
}

export const monsters: Feature<MonsterCommand> = {
  handlers: {
    'save-monster': {
      access: gmOnly,
      decide(play, { id, monster }) {
        if (id !== undefined) ownMonster(play, id);
        save(play, { [id ?? play.newId()]: monster });
      },
    },
    'delete-monster': {
      access: gmOnly,
      decide(play, { id }) {
        play.record({ type: 'monster-deleted', id, name: ownMonster(play, id).name });
      },
    },
    'import-monsters': {
      access: gmOnly,
      decide: (play, command) => importMonsters(play, command.monsters),
    },
  },
  procedures: {},
  upkeep: veilAttacks,
};
