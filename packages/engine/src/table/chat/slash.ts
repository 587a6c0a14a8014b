import { parseStoredFormula } from '@dodeca/dice';
import {
  type CommandOf,
  isSecretSlash,
  type SeatId,
  slashKind,
  type Speech,
} from '@dodeca/protocol';
import { ask, refuse } from '../../kernel/refusal.ts';
import type { Seat, TableState } from '../../kernel/state.ts';
import { ownerOf } from '../seats/seat.ts';
import { addressesIn, hearersInWords, namedFirst } from './addressees.ts';

/** What a line of chat asks for. */
export interface Utterance {
  manner: Speech['manner'];
  text: string;
  /** Null for everyone. */
  to: SeatId[] | null;
  blind: boolean;
}

type Say = CommandOf<'say'>;

const KNOWN = '/r, /gmroll, /blindroll, /w and /me';

const alternatives = new Intl.ListFormat('en-GB', { type: 'disjunction' });

const seated = ({ room }: TableState): Seat[] =>
  Object.values(room.seats).filter(({ status }) => status === 'seated');

export const gmSeatId = (state: TableState): SeatId => ownerOf(state.room)?.id ?? '';

/** Whether a word and what follows it read as a command, were there a slash before them. */
function readsAsCommand(state: TableState, word: string, rest: string): boolean {
  const kind = slashKind(word);
  if (kind === 'whisper') return namedFirst(state, rest.normalize()).length > 0;
  const parsed = kind && kind !== 'emote' && parseStoredFormula(rest);
  return !!parsed && parsed.ok && parsed.formula.mostDice > 0;
}

/** The command that a line seems to be a slip for, from its word on. */
function slipIn(state: TableState, text: string): string | null {
  const [, mark = '', word = '', rest = ''] =
    /^([^\p{L}/]{0,3}\/?) ?(\p{L}+)[/\\]? (.*)$/u.exec(text) ?? [];
  const isSlashLike = /[\\/／⁄∕]/.test(mark);
  if (!text.startsWith('/') && word && (isSlashLike || readsAsCommand(state, word, rest)))
    return `${word} ${rest}`;
  // What was left in the box may stand before a command.
  for (const { 0: slashed, index } of text.matchAll(/(?<!^)[\\/]\p{L}+/gu)) {
    const [inner, after] = [slashed.slice(1), text.slice(index + slashed.length).trimStart()];
    const isApart = text[index - 1] === ' ' && inner.length > 1;
    if (isSecretSlash(slashKind(inner)) && (isApart || readsAsCommand(state, inner, after)))
      return `${inner} ${after}`;
  }
  return null;
}

function askAboutSlip(said: Say, meant: string): never {
  const [word = ''] = meant.split(' ');
  const aloud = said.to
    ? 'Whisper it as it is'
    : `Say it to ${said.toGroup ? 'the group' : 'everyone'}`;
  ask(`That looks like a command, so nothing was sent. One starts the line, as in /${word}.`, [
    { label: `Send as /${word}`, command: { ...said, text: `/${meant}` } },
    { label: aloud, command: { ...said, sure: true } },
  ]);
}

function whispered(state: TableState, said: Say, text: string): Utterance {
  const addresses = addressesIn(state, text);
  const [address] = addresses;
  if (!address) {
    const names = seated(state).map(({ name }) => name);
    refuse(`Nobody here has that name. Whisper to one of: ${names.join(', ')}.`);
  }
  if (!address.words) refuse('Put your words after the name.');
  if (isSecretSlash(slashKind(/^\/(\p{L}+)/u.exec(address.words)?.[1] ?? '')))
    refuse('That line names two audiences. Keep one command, and put all the names after one /w.');
  const choices = addresses.map((each) => ({
    label: `Whisper to ${hearersInWords(each)}`,
    command: { ...said, text: each.words, to: each.hearers.map(({ seat }) => seat.id) },
  }));
  const [only] = choices;
  if (!only || choices.length > 1) {
    const whom = alternatives.format(addresses.map(hearersInWords));
    ask(`Nothing was sent. Is that for ${whom}?`, choices);
  }
  return readLine(state, only.command);
}

/** A mistyped command is refused, so that a whisper is never said aloud by accident. */
function readLine(state: TableState, said: Say): Utterance {
  const { text, to = null, sure } = said;
  const [, word, rest = ''] = /^\/(\p{L}*) ?(.*)$/u.exec(text) ?? [];
  const kind = slashKind(word ?? '');
  if (word !== undefined && !kind) refuse(`There is no command /${word}. There are ${KNOWN}.`);
  const slip = sure || isSecretSlash(kind) ? null : slipIn(state, text);
  if (slip) askAboutSlip(said, slip);

  const plain = { text: rest, to, blind: false };
  const needs = (what: string): void => {
    if (!rest) refuse(`/${word} needs ${what} after it.`);
  };
  switch (kind) {
    case undefined:
      return { ...plain, manner: 'says', text };
    case 'roll':
      needs('a formula, such as 2d6+1,');
      return { ...plain, manner: 'rolls' };
    case 'gmroll':
      needs('a formula');
      return { ...plain, manner: 'rolls', to: [gmSeatId(state)] };
    case 'blindroll':
      needs('a formula');
      return { ...plain, manner: 'rolls', blind: true };
    case 'emote':
      needs('what you do');
      return { ...plain, manner: 'does' };
    case 'whisper':
      needs('a name and your words');
      return whispered(state, said, rest);
  }
}

/** Line breaks change nothing of who hears. The words are the end of what was typed, and get theirs back. */
export function readSlash(state: TableState, said: Say): Utterance {
  const utterance = readLine(state, { ...said, text: said.text.replaceAll('\n', ' ') });
  if (utterance.manner === 'rolls') return utterance;
  const gaps = said.text.match(/[ \n]/g) ?? [];
  let gap = gaps.length - utterance.text.split(' ').length + 1;
  return { ...utterance, text: utterance.text.replaceAll(' ', () => gaps[gap++] ?? ' ') };
}
