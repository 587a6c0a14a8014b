// Pages that are pinned to a map, and what the buttons in them mean.
import { titleIn } from '@dodeca/journal';
import { boxOf, holds, MAP_LIMITS, type Note, type Pin } from '@dodeca/maps';
import { type CommandOf, folderSchema, isOfParty, type NoteView } from '@dodeca/protocol';
import { type Feature, gmOnly } from '../../kernel/feature.ts';
import type { Page } from '../../kernel/page.ts';
import { projectRecord } from '../../kernel/records.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { Room } from '../../kernel/state.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { pageIn } from '../../kernel/volumes.ts';
import {
  keepText,
  newPage,
  ownPage,
  type Pages,
  reworded,
  setPages,
  textOf,
  workedOn,
} from '../../table/journal/pages.ts';
import { textAfter } from '../../table/texts/merge.ts';
import { sceneEvents } from './events.ts';
import { sceneNamed } from './scene-named.ts';

const HEADING = /^# +(.+)/;

/** Where the journal has a note that came with no title: under its heading or how it begins. */
export function filingOf(text: string, scene: string): Pick<Page, 'title' | 'folder'> {
  return {
    title: titleIn(text),
    folder: folderSchema.parse(scene.replace(/[/\\]/g, '-')),
  };
}

/** Such a note is part of the story if it begins with a heading. */
export const pinOf = ({ at, text }: Note, page: string): Pin =>
  HEADING.test(text) ? { at, page } : { at, page, aside: true };

/** A pin whose page is in the bin is not shown. */
export const noteViews = (
  pins: Record<string, Pin>,
  pages: Room['pages'],
): Record<string, NoteView> =>
  projectRecord(pins, ({ at, page: id, aside, meanings = null }) => {
    const page = pageIn(pages, id);
    if (!page || page.binned) return null;
    const { title, revision, reveals } = page;
    return { at, page: id, title, revision, passage: !aside, reveals, meanings };
  });

function setPin(tx: Transaction, scene: string, id: string, pin: Pin): void {
  const { layout } = sceneNamed(tx, scene);
  const isNew = !layout.notes[id];
  if (isNew && Object.keys(layout.notes).length >= MAP_LIMITS.fixtures)
    refuse(`A scene has room for ${MAP_LIMITS.fixtures.toLocaleString('en')} notes.`);
  if (!holds(boxOf(layout), pin.at)) refuse('That place is off the map.');
  tx.label(`A note is ${isNew ? 'added' : 'changed'}`);
  tx.emit(sceneEvents, { type: 'map-edited', scene, edit: { notes: { [id]: pin } } });
}

function pageFor(tx: Transaction, text: string, scene: string, note: string): Page {
  const filing = filingOf(text, sceneNamed(tx, scene).name);
  return { ...newPage(tx, { ...filing, ...keepText(tx, text) }), cameWith: { scene, note } };
}

/** For a scene that has just been made. */
export function addNotes(tx: Transaction, scene: string, notes: Note[]): void {
  const [pins, pages] = [{} as Record<string, Pin>, {} as Pages];
  for (const note of notes) {
    const id = tx.env.id();
    pins[id] = pinOf(note, id);
    pages[id] = pageFor(tx, note.text, scene, id);
  }
  if (notes.length > 0) tx.emit(sceneEvents, { type: 'map-edited', scene, edit: { notes: pins } });
  setPages(tx, pages);
}

/** Writes a pinned page by its text alone. With a base, it is made if it is not there, so an edit outlasts the erasing of its note. */
export function putNote(
  tx: Transaction,
  { scene, id, base }: CommandOf<'put'>,
  written: Note,
): void {
  const { name, layout } = sceneNamed(tx, scene);
  const [note, pin] = [id ?? tx.env.id(), layout.notes[id ?? '']];
  if (id !== undefined && !pin && base === undefined)
    refuse('That is no longer on the map.', 'stale');
  const found = pin && pageIn(tx.state.room.pages, pin.page);
  const stored = found?.binned ? undefined : found;
  const edit = { base, stored: base && stored && textOf(tx, stored), text: written.text };
  const text = textAfter(tx, edit, MAP_LIMITS.textLength);
  const page = pin && stored ? pin.page : tx.env.id();
  const meanings = pin ? pin.meanings : {};
  setPin(tx, scene, note, {
    ...pinOf({ at: written.at, text }, page),
    ...(meanings && {
      meanings: projectRecord(meanings, (meaning, link) => (text.includes(link) ? meaning : null)),
    }),
  });
  setPages(tx, {
    [page]: stored
      ? { ...reworded(tx, stored, keepText(tx, text)), title: filingOf(text, name).title }
      : pageFor(tx, text, scene, note),
  });
}

function pinToMap(
  tx: Transaction,
  { page: id, scene, at, note, aside }: CommandOf<'pin-to-map'>,
): void {
  const [page, was] = [ownPage(tx, id), sceneNamed(tx, scene).layout.notes[note]];
  const isMoved = was?.page === id;
  const meanings = isMoved ? was.meanings : {};
  const isAside = aside ?? (isMoved && was.aside);
  setPin(tx, scene, note, {
    at,
    page: id,
    ...(isAside && { aside: true }),
    ...(meanings && { meanings }),
  });
  if (!isMoved && page.cameWith) setPages(tx, { [id]: workedOn(page) });
}

function point(tx: Transaction, command: CommandOf<'point-button'>): void {
  const { scene, note: id, link, meaning } = command;
  const { layout, tokens } = sceneNamed(tx, scene);
  const pin = layout.notes[id];
  const page = pageIn(tx.state.room.pages, pin?.page ?? '');
  if (!link.startsWith('[') || !pin || !page || !textOf(tx, page).includes(link))
    refuse('The note has no such button.');
  if ('door' in meaning && !layout.doors[meaning.door]) refuse('That door is no longer there.');
  const isMonsterHere = (id: string): boolean => {
    const creature = tx.known.creatures[id];
    return id in tokens && creature !== undefined && !isOfParty(creature);
  };
  if ('monsters' in meaning && !meaning.monsters.every(isMonsterHere))
    refuse('A button can mean only monsters that are in its scene.');
  tx.label('A story button is pointed');
  const pointed = { ...pin, meanings: { ...pin.meanings, [link]: meaning } };
  tx.emit(sceneEvents, { type: 'map-edited', scene, edit: { notes: { [id]: pointed } } });
}

export const noteFeature = {
  commands: {
    'pin-to-map': gmOnly(pinToMap),
    'point-button': gmOnly(point),
  },
} satisfies Feature;
