import {
  AUDIENCES,
  entriesOf,
  Playback,
  readEvents,
  revisionOf,
  rewindsIn,
  type RuleSet,
  seatViewer,
  type TableState,
  tableViewer,
  type Typed,
} from '@dodeca/engine';
import { idSchema } from '@dodeca/protocol';
import { ORIGINALS } from '../journal/picture-files.ts';
import { textNamesOf, TEXTS } from '../journal/text-files.ts';
import { soundType } from '../music/sound-type.ts';
import { pictureKind } from '../pictures/stored-kind.ts';
import { BadTableFile, type Contents, damagedFile } from './format.ts';
import { ruleSetOf, upgradedContents } from './upgrade.ts';

/** `files` gains the names of the texts that come with an upgraded log. */
export async function play(
  contents: Contents,
  rules: RuleSet,
  files = new Set<string>(),
): Promise<TableState> {
  const [commands, rewinds] = [new Set<string>(), [] as number[]];
  for await (const { sender, commandId, events } of contents.log()) {
    const command = `${sender} ${commandId}`;
    if (commands.has(command)) throw damagedFile('its log repeats itself');
    commands.add(command);
    rewinds.push(...rewindsIn(events as Typed[]));
  }
  const playback = new Playback(rules, rewinds);
  for await (const line of contents.log()) {
    playback.add(readEvents(line.events));
    for (const { name } of line.files ?? []) files.add(name);
  }
  return playback.state;
}

/** Ids become keys of records, so each has to be one that the server could have made. */
function isPlayable(rules: RuleSet, state: TableState): boolean {
  const { room, game } = state;
  try {
    const seats = Object.values(room.seats);
    const ids = [room.seats, ...room.pages, game.creatures, game.scenes].flatMap((record) =>
      Object.keys(record),
    );
    ids.push(...[...seats, ...Object.values(game.creatures)].map(({ id }) => id));
    for (const audience of AUDIENCES) tableViewer(rules, audience, state);
    for (const { id } of seats) seatViewer(rules, id, state);
    const hasGm = seats.some(
      ({ role, isOwner, status }) => role === 'gm' && isOwner && status === 'seated',
    );
    return hasGm && room.rules === rules.id && ids.every((id) => idSchema.safeParse(id).success);
  } catch {
    return false;
  }
}

function isAsNamed(name: string, bytes: Buffer): boolean {
  // It is never served, and only goes back into an export.
  if (name.startsWith(ORIGINALS)) return true;
  if (name.startsWith(TEXTS)) return name === TEXTS + revisionOf(bytes.toString());
  return Boolean(name.startsWith('tracks/') ? soundType(bytes) : pictureKind(bytes));
}

/** Reads all of a file and plays its log through. Gives the table that it holds. */
export async function examine(
  contents: Contents,
  ruleSets: readonly RuleSet[],
): Promise<TableState> {
  const rules = ruleSetOf(contents, ruleSets);
  const names = new Set(contents.uploads.map(({ name }) => name));
  const state = await upgradedContents(contents, rules)
    .then((upgraded) => play(upgraded, rules, names))
    .catch((error: unknown) => {
      if (error instanceof BadTableFile) throw error;
      return null;
    });
  if (!state || !isPlayable(rules, state)) throw damagedFile('its log does not add up to a game');
  const pages = entriesOf(state.room.pages);
  if (pages.some(([, page]) => textNamesOf(page).some((name) => !names.has(name))))
    throw damagedFile('the text of a page is missing');
  for (const upload of contents.uploads) {
    const bytes = Buffer.from(await upload.read());
    if (!isAsNamed(upload.name, bytes))
      throw damagedFile(`${upload.name} is not what its name says`);
  }
  return state;
}
