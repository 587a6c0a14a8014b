import type { CommandOf, CreatureId } from '@dodeca/protocol';
import { copyOf, type EventTable } from '../../kernel/events.ts';
import { enrol, forGm, tellOf } from '../creatures/events.ts';

/** Any side but the heroes' own. */
export type OpenSide = CommandOf<'set-side'>['side'];

type PeopleEvent =
  | { type: 'side-set'; creatures: CreatureId[]; side: OpenSide; attacked?: true }
  | { type: 'hired'; creatures: CreatureId[]; on: boolean }
  | { type: 'numbers-given'; creature: CreatureId; sheet: unknown };

/** Of one, and of several. */
const TAKING_SIDES: Record<OpenSide, [string, string]> = {
  foes: ['turns against the party', 'turn against the party'],
  neutral: ['takes no side', 'take no side'],
  allies: ['sides with the party', 'side with the party'],
};

export const peopleEvents: EventTable<PeopleEvent> = {
  'side-set': {
    evolve({ game }, { creatures, side }, { group }) {
      for (const creature of creatures.flatMap((id) => game.creatures[id] ?? [])) {
        Object.assign(creature, { side, lentTo: null });
        delete creature.hired;
        enrol(game, creature.id, group);
      }
    },
    tell({ creatures, side, attacked }, lens) {
      const [does, all] = TAKING_SIDES[side];
      return attacked
        ? tellOf(lens, creatures, `is attacked, and ${does}`, `are attacked, and ${all}`)
        : tellOf(lens, creatures, does, all);
    },
  },
  hired: {
    evolve({ game }, { creatures, on }, { group }) {
      for (const creature of creatures.flatMap((id) => game.creatures[id] ?? [])) {
        if (on) creature.hired = true;
        else delete creature.hired;
        enrol(game, creature.id, group);
      }
    },
    tell: ({ creatures, on }, lens) =>
      on
        ? tellOf(lens, creatures, 'is hired, and comes along', 'are hired, and come along')
        : tellOf(lens, creatures, 'is dismissed', 'are dismissed'),
  },
  'numbers-given': {
    evolve({ game }, { creature: id, sheet }) {
      const creature = game.creatures[id];
      if (!creature) return;
      creature.sheet = copyOf(sheet);
      delete creature.commoner;
    },
    tell: ({ creature }, lens) => forGm(lens, tellOf(lens, [creature], 'is given numbers', '')),
  },
};
