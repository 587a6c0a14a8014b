// What a pack would come to at one table.
import { counted, inWords, type OfferedThing, type PrepPreview } from '@dodeca/protocol';
import type { RuleSet } from '../../kernel/rule-set.ts';
import type { TableState } from '../../kernel/state.ts';
import { catalogueAt, catalogueOf, nounsOf } from './catalogue.ts';
import { barToEffect } from './checking.ts';
import { entryFor } from './creatures.ts';
import { entryKey, isScene, type PackedScene, type PrepPack } from './format.ts';
import { eachOf, type Gradual } from '../../kernel/gradual.ts';
import { referencesOf } from './links.ts';
import { freeNames } from './naming.ts';
import { goesTo, kindOf } from './taking.ts';

function summaryOf({ layout, creatures, exits, triggers }: PackedScene): string {
  const parts = Object.entries({
    creature: creatures,
    pin: layout.notes,
    exit: exits,
    trigger: triggers,
  })
    .map(([noun, some]) => [noun, Object.keys(some).length] as const)
    .flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : []));
  const map = `${layout.picture ? 'A picture of ' : ''}${layout.width} × ${layout.height} cells`;
  return parts.length > 0 ? `${map}, with ${inWords(parts)}.` : `${map}.`;
}

/** What becomes of a scene that was made for other rules. */
function changesTo(rules: RuleSet, world: unknown, { creatures, triggers }: PackedScene): string[] {
  const bestiary = rules.bestiary(world);
  const numbered = Object.values(creatures).filter(({ person, numbers }) => !person || numbers);
  const named = (isKnown: boolean): string[] => {
    const some = numbered.filter(
      (each) => Boolean(entryFor(bestiary, { ...each, monster: undefined })) === isKnown,
    );
    return [...new Set(some.map(({ name }) => name))];
  };
  const [known, unknown] = [named(true), named(false)];
  const lost = Object.values(triggers).filter(({ effects }) =>
    effects.some((effect) => barToEffect(rules, effect)),
  );
  return [
    known.length > 0 && `With the numbers of this table’s bestiary: ${inWords(known)}.`,
    unknown.length > 0 && `As people, until you give them numbers: ${inWords(unknown)}.`,
    lost.length > 0 &&
      `${counted(lost.length, 'trigger')} will tell you of a trap or a roll, and not make it: ${inWords(lost.map(({ name }) => name))}.`,
  ].filter((note) => note !== false);
}

export function* previewOf(
  rules: RuleSet,
  state: TableState,
  pack: PrepPack,
): Gradual<Omit<PrepPreview, 'id'>> {
  const fits = pack.rules.id === rules.id;
  const source = catalogueOf(pack.entries);
  const names = freeNames(rules, catalogueAt(rules, state, true), pack.entries);
  const things = yield* eachOf(pack.entries, (entry): OfferedThing => {
    const [{ kind, data }, key] = [entry, entryKey(entry)];
    const thing = { key, kind, name: data.name, folder: data.folder };
    if (!goesTo(rules, pack, entry)) return { ...thing, needs: [], cannot: true };
    const [known, { world }] = [kindOf(rules, pack, entry), state.game];
    if (known?.twinOf?.(world, data) !== undefined)
      return { ...thing, needs: [], notes: ['This table has it already, and keeps its own.'] };
    const note = known?.noteOn?.(world, data);
    const exits = isScene(entry) ? Object.values(entry.data.exits) : [];
    const needed = [
      ...referencesOf(entry, { rules, fits }),
      ...exits.map(({ to }) => ({ kind: 'scene', id: to.scene })),
    ].flatMap((each) => source.find(each) ?? []);
    return {
      ...thing,
      needs: [...new Set(needed.map(entryKey))].filter((each) => each !== key),
      renamed: names.get(key),
      notes: isScene(entry)
        ? [summaryOf(entry.data), ...(fits ? [] : changesTo(rules, world, entry.data))]
        : note
          ? [note]
          : undefined,
    };
  });
  return {
    name: pack.name,
    otherRules: fits ? undefined : pack.rules.name,
    takenBefore: Object.values(state.game.packs ?? {}).includes(pack.id),
    nouns: { scene: '', page: '', ...pack.nouns, ...nounsOf(rules) },
    things,
  };
}
