import { MAP_LIMITS, type Note } from '@dodeca/maps';
import { type CommandOf, isOfParty, type NoteView } from '@dodeca/protocol';
import { type Feature, gmOnly } from '../../kernel/feature.ts';
import { projectRecord } from '../../kernel/records.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { textAfter } from '../../table/texts/merge.ts';
import { revisionIn } from '../../table/texts/revision.ts';
import { sceneEvents } from './events.ts';
import { sceneNamed } from './scene-named.ts';

// The GM's notes on a map, and what the buttons in them mean.

/** As much of a note's first line as a pin or a list has room for. */
const TITLE_LENGTH = 80;

export function noteView(note: Note): NoteView {
  const { at, text, meanings = null } = note;
  const [, heading] = /^# +(.+)/.exec(text) ?? [];
  const [title = ''] = (heading ?? text).split('\n', 1);
  return {
    at,
    title: title.length > TITLE_LENGTH ? `${title.slice(0, TITLE_LENGTH - 1)}…` : title,
    revision: revisionIn(note),
    passage: heading !== undefined,
    reveals: text.includes('](reveal)'),
    meanings,
  };
}

/** The note that a `put` leaves. The buttons that are still in it keep their meanings. */
export function noteAfter(
  tx: Transaction,
  stored: Note | undefined,
  written: Note,
  base: string | undefined,
): Note {
  const edit = { base, stored: stored?.text, text: written.text };
  const text = textAfter(tx, edit, MAP_LIMITS.textLength);
  const meanings = stored ? stored.meanings : {};
  return {
    at: written.at,
    text,
    ...(meanings && {
      meanings: projectRecord(meanings, (meaning, link) => (text.includes(link) ? meaning : null)),
    }),
  };
}

function point(tx: Transaction, command: CommandOf<'point-button'>): void {
  const { scene, note: id, link, meaning } = command;
  const { layout, tokens } = sceneNamed(tx, scene);
  const note = layout.notes[id];
  if (!link.startsWith('[') || !note?.text.includes(link)) refuse('The note has no such button.');
  if ('door' in meaning && !layout.doors[meaning.door]) refuse('That door is no longer there.');
  const isMonsterHere = (id: string): boolean => {
    const creature = tx.known.creatures[id];
    return id in tokens && creature !== undefined && !isOfParty(creature);
  };
  if ('monsters' in meaning && !meaning.monsters.every(isMonsterHere))
    refuse('A button can mean only monsters that are in its scene.');
  tx.label('A story button is pointed');
  const pointed = { ...note, meanings: { ...note.meanings, [link]: meaning } };
  tx.emit(sceneEvents, { type: 'map-edited', scene, edit: { notes: { [id]: pointed } } });
}

export const noteFeature = {
  commands: {
    'point-button': gmOnly(point),
  },
} satisfies Feature;
