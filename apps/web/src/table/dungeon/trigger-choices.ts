// A trigger as its form has it. A choice that is switched off keeps its details until the form is saved.
import type { CreatureId, SceneView, Trigger, TriggerEffect } from '@dodeca/protocol';
import type { Trap } from '../rule-set-ui.ts';

type Kind = TriggerEffect['kind'];
type EffectOf<Of extends Kind> = Extract<TriggerEffect, { kind: Of }>;

export interface TriggerChoices extends Pick<Trigger, 'name' | 'repeats'> {
  onDoor: boolean;
  on: Record<Kind, boolean>;
  trap: Trap;
  words: string;
  note: string;
  who: EffectOf<'roll'>['who'];
  terms: EffectOf<'roll'>['terms'];
  creatures: CreatureId[];
}

const NO_TRAP: Trap = { name: 'Trap', who: 'hero', does: [] };

/** What a trigger starts as, when it is made from a door's menu. */
export const DOOR_TRAP: Partial<Trigger> = {
  name: 'Trapped door',
  onDoor: true,
  effects: [{ kind: 'trap', ...NO_TRAP }],
};

export function choicesOf(trigger: Partial<Trigger> | undefined): TriggerChoices {
  const { name = '', repeats = false, effects = [{ kind: 'tell' }] } = trigger ?? {};
  const find = <Of extends Kind>(kind: Of): EffectOf<Of> | undefined =>
    effects.find((effect): effect is EffectOf<Of> => effect.kind === kind);
  const [tell, passage, roll, reveal] = [
    find('tell'),
    find('passage'),
    find('roll'),
    find('reveal'),
  ];
  const { name: called, who, does } = find('trap') ?? NO_TRAP;
  return {
    name,
    repeats,
    onDoor: trigger?.onDoor ?? false,
    trap: { name: called, who, does },
    on: {
      trap: !!find('trap'),
      tell: !!tell,
      pause: !!find('pause'),
      passage: !!passage,
      roll: !!roll,
      reveal: !!reveal,
    },
    words: tell?.words ?? '',
    note: passage?.note ?? '',
    who: roll?.who ?? 'hero',
    terms: roll?.terms ?? {},
    creatures: reveal?.creatures ?? [],
  };
}

/** Without the passage or the monsters, if they are no longer `present`. */
export function effectsOf(
  { on, words, note, who, terms, trap, creatures: chosen }: TriggerChoices,
  { notes }: SceneView,
  present: CreatureId[],
): TriggerEffect[] {
  const creatures = chosen.filter((id) => present.includes(id));
  const effects: (TriggerEffect | false)[] = [
    { kind: 'tell', words: words.trim() || undefined },
    { kind: 'pause' },
    note in notes && { kind: 'passage', note },
    { kind: 'trap', ...trap },
    { kind: 'roll', who, terms },
    creatures.length > 0 && { kind: 'reveal', creatures },
  ];
  return effects.flatMap((effect) => (effect && on[effect.kind] ? effect : []));
}
