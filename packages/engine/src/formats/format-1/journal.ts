// Format 1 had the texts of handouts in their events, and those of a map's notes in its layout.
// Both become pages, and a note leaves a pin.
import { secretsIn, withLinks, wordsOf } from '@dodeca/journal';
import type { Note, Pin } from '@dodeca/maps';
import { changedKeys, type SeatId } from '@dodeca/protocol';
import type { TableEvent } from '../../assembly/features.ts';
import { filingOf, pinOf } from '../../game/scenes/notes.ts';
import type { Page } from '../../kernel/page.ts';
import type { Game, Scene } from '../../kernel/state.ts';
import { type Wording, wordingOf } from '../../table/journal/pages.ts';
import { revisionOf } from '../../table/texts/revision.ts';
import type { Beside } from '../upgrade.ts';
import type { OldHandout } from './events.ts';

type Pins<Absent = never> = Record<string, Pin | Absent>;

/** What a layout of format 1 has in a pin's place. */
const asNote = (pin: Pin): Note => pin as unknown as Note;

function saved(
  text: string,
  savedBy: SeatId,
  { at, texts }: Beside,
): Wording & Pick<Page, 'savedAt' | 'savedBy' | 'toldAt'> {
  const wording = wordingOf(text);
  texts.set(wording.revision, text);
  return { ...wording, savedAt: at, savedBy, toldAt: at };
}

/** Readers had all of a handout, so what would now hide some of it is escaped, and looks as it did. */
function keptOpen(text: string): string {
  const start = secretsIn(text)[0]?.kind === 'properties' ? '\n' : '';
  const open = text.replace(/(?<=%)%|\[(?=!(?:gm|secret)[\]|])/gi, '\\$&');
  const linked = withLinks(open, (link) => {
    if (link.kind === 'cue') return wordsOf(link);
    const written = open.slice(link.from, link.to);
    const isWhole = link.form === 'markdown' || written === `[[${wordsOf(link)}]]`;
    return isWhole ? null : written.replace('[[', '\\[\\[');
  });
  return start + linked;
}

/** There was one GM, and a table's first commit could hold no other's. */
export const pageOfHandout = (
  { text, ...handout }: OldHandout,
  gm: SeatId | undefined,
  beside: Beside,
): Page => ({
  ...handout,
  folder: '',
  byGm: !gm || handout.author === gm,
  ...saved(handout.shownTo.length > 0 ? keptOpen(text) : text, handout.author, beside),
});

/** Follows one log, commit by commit. */
export class MapNotes {
  /** By scene and note. */
  readonly #pages = new Map<string, string>();

  /** The pages of the notes that a commit wrote, or brought back by an undo. */
  written(before: Game, after: Game, gm: SeatId, beside: Beside): TableEvent[] {
    const pages: Record<string, Page> = {};
    for (const scene of changedKeys(before.scenes, after.scenes)) {
      const [was, now] = [before.scenes[scene]?.layout.notes ?? {}, after.scenes[scene]];
      if (!now || now.layout.notes === was) continue;
      for (const [note, pin] of Object.entries(now.layout.notes)) {
        const { text } = asNote(pin);
        if (was[note] && asNote(was[note]).text === text) continue;
        pages[this.#pageOf(scene, note, text)] = {
          ...filingOf(text, now.name),
          ...saved(text, gm, beside),
          ...{ author: gm, byGm: true, shownTo: [], cameWith: { scene, note } },
        };
      }
    }
    return Object.keys(pages).length > 0 ? [{ type: 'pages-set', pages }] : [];
  }

  withPins(event: TableEvent): TableEvent {
    if (event.type === 'scene-made') return this.#inScene(event.scene, event);
    if (event.type === 'map-edited' && event.edit.notes)
      return {
        ...event,
        edit: { ...event.edit, notes: this.#pins(event.scene, event.edit.notes) },
      };
    if (event.type !== 'game-restated') return event;
    const scenes = Object.entries(event.scenes).map(
      ([id, scene]) => [id, scene && this.#inScene(id, scene)] as const,
    );
    return { ...event, scenes: Object.fromEntries(scenes) };
  }

  #inScene<Holder extends Pick<Scene, 'layout'>>(scene: string, holder: Holder): Holder {
    return {
      ...holder,
      layout: { ...holder.layout, notes: this.#pins(scene, holder.layout.notes) },
    };
  }

  #pins<Some extends Pins<null>>(scene: string, notes: Some): Some {
    const pins = Object.entries(notes).map(([id, old]) => [
      id,
      old && pinOf(asNote(old), this.#pageOf(scene, id, asNote(old).text)),
    ]);
    return Object.fromEntries(pins) as Some;
  }

  /** A player could guess the scene and the note, but not its first text. */
  #pageOf(scene: string, note: string, text: string): string {
    const key = `${scene} ${note}`;
    const page = this.#pages.get(key) ?? revisionOf(`${key} ${text}`);
    this.#pages.set(key, page);
    return page;
  }
}
