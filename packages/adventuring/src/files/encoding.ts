// How a text file that someone brings was encoded.

export const startsWith = (bytes: Uint8Array, ...start: number[]): boolean =>
  start.every((byte, index) => bytes[index] === byte);

export function encodingOf(bytes: Uint8Array): string {
  if (startsWith(bytes, 0xff, 0xfe)) return 'utf-16le';
  if (startsWith(bytes, 0xfe, 0xff)) return 'utf-16be';
  // With no mark, UTF-16 shows in the empty half of each Latin letter.
  if (bytes[1] === 0 && bytes[3] === 0) return 'utf-16le';
  return bytes[0] === 0 && bytes[2] === 0 ? 'utf-16be' : 'utf-8';
}

/** DOS code page 850 from 0x80, as far as its letters go. No browser decodes it. */
const DOS_LETTERS = 'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑ';

const fromDos = (byte: number): string =>
  byte < 0x80 ? String.fromCharCode(byte) : (DOS_LETTERS[byte - 0x80] ?? '\ufffd');

/** Characters that Western text would not have: anything rare, or a capital in mid-word. */
const ODD = /[^\p{ASCII}À-ÿœŒ‘’“”–—…°½\u00a0]|(?<=\p{Ll})[À-Þ]|(?<=\p{L})[À-Þ](?=\p{Ll})/gu;

/** Bytes that are not UTF-8, read in whichever of the old Western encodings makes most sense. */
export function legacyText(bytes: Uint8Array): { encoding: string; text: string } {
  // Unless it is streaming, Node 20 reads Windows-1252 as Latin-1 and loses its curly quotes.
  const as = (label: string): string => new TextDecoder(label).decode(bytes, { stream: true });
  return [
    { encoding: 'Windows-1252', text: as('windows-1252') },
    { encoding: 'Mac Roman', text: as('macintosh') },
    { encoding: 'DOS 850', text: Array.from(bytes, fromDos).join('') },
  ]
    .map((reading) => ({ ...reading, odd: reading.text.match(ODD)?.length ?? 0 }))
    .reduce((best, other) => (other.odd < best.odd ? other : best));
}

/** The text of a file, in whichever encoding an editor left it. */
export function textOfFile(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return encoding === 'utf-8' ? legacyText(bytes).text : new TextDecoder(encoding).decode(bytes);
  }
}
