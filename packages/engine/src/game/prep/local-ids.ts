// The ids by which the parts of one scene refer to each other.
import { FIXTURE_KINDS, type Layout, type Meaning } from '@dodeca/maps';
import type { TriggerEffect } from '@dodeca/protocol';
import { projectRecord } from '../../kernel/records.ts';
import type { PackedScene } from './format.ts';

/** `part` is "creatures", "exits", "triggers" or a kind of fixture. It gives the same each time. */
export type IdFor = (part: string, id: string) => string;

/** What a button or a trigger pointed at may be gone, and it then points no more. Exits' far ends stay. */
export function withLocalIds(scene: PackedScene, idFor: IdFor): PackedScene {
  const { layout, creatures, exits, triggers } = scene;
  const rekeyed = <Value>(part: string, record: Record<string, Value>): Record<string, Value> =>
    Object.fromEntries(Object.entries(record).map(([id, value]) => [idFor(part, id), value]));
  const present = (ids: string[]): string[] =>
    ids.flatMap((id) => (Object.hasOwn(creatures, id) ? idFor('creatures', id) : []));

  function meant(meaning: Meaning): Meaning | null {
    if ('door' in meaning)
      return layout.doors[meaning.door] ? { door: idFor('doors', meaning.door) } : null;
    const monsters = present(meaning.monsters);
    return monsters.length > 0 ? { ...meaning, monsters } : null;
  }

  function done(effect: TriggerEffect): TriggerEffect[] {
    if (effect.kind === 'passage')
      return layout.notes[effect.note] ? [{ ...effect, note: idFor('notes', effect.note) }] : [];
    if (effect.kind !== 'reveal') return [effect];
    const revealed = present(effect.creatures);
    return revealed.length > 0 ? [{ ...effect, creatures: revealed }] : [];
  }

  const notes = projectRecord(layout.notes, (pin) =>
    pin.meanings ? { ...pin, meanings: projectRecord(pin.meanings, meant) } : pin,
  );
  const fixtures = FIXTURE_KINDS.map((kind) => [
    kind,
    rekeyed<unknown>(kind, kind === 'notes' ? notes : layout[kind]),
  ]);
  const pointed = projectRecord(triggers, (each) => ({
    ...each,
    effects: each.effects.flatMap(done),
  }));
  return {
    ...scene,
    layout: { ...layout, ...(Object.fromEntries(fixtures) as Partial<Layout>) },
    creatures: rekeyed('creatures', creatures),
    exits: rekeyed('exits', exits),
    triggers: rekeyed('triggers', pointed),
  };
}
