import {
  AUDIENCES,
  EMPTY_TABLE,
  fold,
  type RuleSet,
  seatViewer,
  type TableState,
  tableViewer,
} from '@dodeca/engine';
import { idSchema } from '@dodeca/protocol';
import { pictureKind } from '../maps/sniff.ts';
import { soundType } from '../music/sound-type.ts';
import { eventsOf } from '../tables/log.ts';
import { BadTableFile, type Contents, damagedFile, type LogLine } from './format.ts';

const FOLDED_AT_ONCE = 500;

export async function play(contents: Contents, rules: RuleSet): Promise<TableState> {
  let state = EMPTY_TABLE;
  const waiting: LogLine[] = [];
  const commands = new Set<string>();
  const foldWaiting = (): void => {
    try {
      state = fold(rules, state, eventsOf(waiting.splice(0)));
    } catch {
      throw damagedFile('its log does not add up to a game');
    }
  };
  for await (const line of contents.log()) {
    const command = `${line.sender} ${line.commandId}`;
    if (commands.has(command)) throw damagedFile('its log repeats itself');
    commands.add(command);
    if (waiting.push(line) === FOLDED_AT_ONCE) foldWaiting();
  }
  foldWaiting();
  return state;
}

/** Ids become keys of records, so each has to be one that the server could have made. */
function isPlayable(rules: RuleSet, state: TableState): boolean {
  const { room, game } = state;
  try {
    const seats = Object.values(room.seats);
    const ids = [room.seats, game.creatures, game.scenes].flatMap((record) => Object.keys(record));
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

/** Reads all of a file and plays its log through. Gives the table that it holds. */
export async function examine(
  contents: Contents,
  ruleSets: readonly RuleSet[],
): Promise<TableState> {
  const wanted = contents.manifest.rules;
  const rules = ruleSets.find(({ id }) => id === wanted);
  if (!rules)
    throw new BadTableFile(
      `The table plays "${wanted.slice(0, 64)}", and this server has no such rule set.`,
    );
  const state = await play(contents, rules);
  if (!isPlayable(rules, state)) throw damagedFile('its log does not add up to a game');
  for (const upload of contents.uploads) {
    const bytes = Buffer.from(await upload.read());
    const kind = upload.name.startsWith('tracks/') ? soundType(bytes) : pictureKind(bytes);
    if (!kind) throw damagedFile(`${upload.name} is not what its name says`);
  }
  return state;
}
