import { type CreatureId, type Springing, strong, type Trigger } from '@dodeca/protocol';
import { amend, type EventTable } from '../../kernel/events.ts';
import { sentenceAbout } from '../creatures/names.ts';
import { sceneOf } from '../scenes/scene.ts';

type TriggerEvent =
  | { type: 'trigger-set'; scene: string; id: string; trigger: Trigger | null }
  | { type: 'trigger-armed'; scene: string; id: string; on: boolean }
  /** `words` are what the GM has asked to be told. */
  | ({ type: 'trigger-sprung'; name: string; by: CreatureId[]; words: string } & Omit<
      Springing,
      'group'
    >);

export const triggerEvents: EventTable<TriggerEvent> = {
  'trigger-set': {
    evolve: ({ game }, { scene, id, trigger }) =>
      amend((sceneOf(game, scene).triggers ??= {}), { [id]: trigger }),
  },
  'trigger-armed': {
    evolve: ({ game }, { scene, id, on }) =>
      amend(sceneOf(game, scene).triggers?.[id] ?? {}, { spent: on ? null : true }),
  },
  'trigger-sprung': {
    tell({ name, by, words, scene, urgent, passage }, lens, { group }) {
      const names = by.flatMap((id) => lens.who(id)?.name ?? []);
      const who = lens.gm && sentenceAbout(names, 'springs', 'spring');
      if (!who) return null;
      return {
        line: [...who, ' ', strong(name), ...(words ? [`: ${words}`] : [])],
        sprung: { scene, group, urgent, ...(passage && { passage }) },
        ownWords: true,
      };
    },
  },
};
