// What a row of a table holds: words, dice, and links to other tables and to things.
import type { Formula } from '@dodeca/dice';
import type { MarkedToken, Token, Tokens } from 'marked';
import { blocksIn, BY_NAME, inlineTokensOf, isLineBreak } from './blocks.ts';
import { CUES, decoded, linksIn } from './links.ts';
import { asRead, wordsOf } from './reading.ts';
import { diceIn, GAP } from './roll-table.ts';

export type ResultPiece =
  | { is: 'words'; words: string }
  | { is: 'dice'; formula: Formula }
  | { is: 'page'; words: string; target: string; anchor: string }
  | { is: 'thing'; words: string; kind: string; id: string }
  | { is: 'secret'; pieces: ResultPiece[] };

const DIE = String.raw`\d{0,3}d(?:\d+|%)(?:k[hl]\d*)?`;
const AMOUNT = String.raw`\d{1,3}(?:,\d{3})+|\d+`;
/** It may run into its unit, as in "3d6gp". */
const DICE = new RegExp(
  String.raw`(?<![\p{L}\d])(${DIE}(?: ?[-+−×x*] ?(?:${DIE}|${AMOUNT}))*)(?!\d)(?=[cseg]p\b|\P{L}|$)`,
  'iu',
);

const ENTITIES: Partial<Record<string, string>> = { amp: '&', lt: '<', gt: '>', nbsp: ' ' };

function inWords(text: string): ResultPiece[] {
  const plain = text.replace(/&(\w+);/g, (entity, name: string) => ENTITIES[name] ?? entity);
  return plain.split(DICE).map((words, index) => {
    const typed = words.replace(/[×x]/gi, '*').replaceAll('−', '-').replaceAll(',', '');
    const formula = index % 2 === 1 && diceIn(typed);
    return formula ? { is: 'dice', formula } : { is: 'words', words };
  });
}

/** Obsidian's dice roller writes a roll on a table as `dice: [[Page^block]]`. */
function inCode(code: string): ResultPiece[] {
  const formula = diceIn(code);
  if (formula) return [{ is: 'dice', formula }];
  const [link] = code.startsWith('dice:') ? linksIn(code.replace(/#?\^/, '#^')) : [];
  if (link?.kind !== 'file') return [{ is: 'words', words: code }];
  return [{ is: 'page', words: wordsOf(link), target: link.target, anchor: link.anchor }];
}

function inLink({ type, href, text, tokens }: Tokens.Link | Tokens.Image): ResultPiece[] {
  if (CUES.includes(href)) return [];
  const words = text.replace(/\\(.)|[*`]/g, '$1');
  if (href.startsWith(BY_NAME)) {
    const [target = '', ...anchor] = decoded(href.slice(BY_NAME.length)).split('#');
    const formula = anchor.length === 0 && diceIn(target);
    if (formula) return [{ is: 'dice', formula }];
    // What is embedded has no words of its own, and a picture's name may be a secret.
    return [{ is: 'page', words: type === 'link' ? words : '', target, anchor: anchor.join('#') }];
  }
  if (type === 'image') return [];
  const [, kind, id] = /^(monster|item):([\w-]+)$/.exec(href) ?? [];
  if (!kind || !id) return inTokens(tokens);
  // Its number may be inside it, as in "[2d4 goblins](monster:goblin)".
  const [, before = '', name = ''] = /^(\S*\d\S* )?(.*)$/s.exec(words) ?? [];
  return [...inWords(before), { is: 'thing', words: name, kind, id }];
}

/** A link that was not lexed as one, being cut by a bar or in too long a cell, must not tell its target. */
const unlinked = (text: string): string => asRead(text, () => null).replace(/\]\([^)]*\)?/g, '');

function inTokens(tokens: Token[]): ResultPiece[] {
  return (tokens as MarkedToken[]).flatMap((token): ResultPiece[] => {
    if (token.type === 'link' || token.type === 'image') return inLink(token);
    if (token.type === 'codespan') return inCode(token.text);
    if (token.type === 'escape') return [{ is: 'words', words: token.text }];
    if (isLineBreak(token)) return [{ is: 'words', words: ' ' }];
    return 'tokens' in token && token.tokens
      ? inTokens(token.tokens)
      : inWords(unlinked(token.raw));
  });
}

/** Puts each secret back where its gap is. */
function withSecrets(piece: ResultPiece, secrets: string[]): ResultPiece[] {
  if (!('words' in piece)) return [piece];
  const parts = piece.words.split(GAP);
  const pieces = parts.map((part, index): ResultPiece => {
    if (index % 2 === 0) return { is: 'words', words: part };
    const blocks = [...blocksIn(secrets[Number(part)] ?? '')];
    return { is: 'secret', pieces: inTokens(blocks.flatMap(({ tokens }) => tokens)) };
  });
  if (piece.is === 'words') return pieces;
  const words = piece.words.replace(GAP, '');
  return [{ ...piece, words }, ...pieces.filter(({ is }) => is === 'secret')];
}

/** A row's cells, each as its pieces. */
export const resultOf = (cells: string[], secrets: string[]): ResultPiece[][] =>
  cells.map((cell) =>
    inTokens(inlineTokensOf(cell)).flatMap((piece) => withSecrets(piece, secrets)),
  );
