import { encodingOf, legacyText, startsWith } from '../../files/encoding.ts';
import { type Findings, Unreadable } from './reading.ts';

const SAVE_AGAIN = 'Save it as “CSV UTF-8” and try again.';

function textOf(bytes: Uint8Array, { warnings }: Findings): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    if (encoding !== 'utf-8' || startsWith(bytes, 0xef, 0xbb, 0xbf)) {
      throw new Unreadable(`The file is cut short or mixes two encodings. ${SAVE_AGAIN}`);
    }
    const legacy = legacyText(bytes);
    warnings.push(
      `The file is not UTF-8, so it was read as ${legacy.encoding}. Check accented letters.`,
    );
    return legacy.text;
  }
}

/** The file's text, with every line ending in "\n". */
export function decode(bytes: Uint8Array, findings: Findings): string {
  if (startsWith(bytes, 0x50, 0x4b, 3, 4) || startsWith(bytes, 0xd0, 0xcf, 0x11, 0xe0)) {
    throw new Unreadable(`The file is a workbook or an archive. ${SAVE_AGAIN}`);
  }
  const text = textOf(bytes, findings);
  if (text.includes('\0')) throw new Unreadable(`The file is not CSV or JSON text. ${SAVE_AGAIN}`);
  // Old Windows tools end a file with Ctrl-Z.
  return text.replace(/\r\r?\n|\r/g, '\n').replace(/\p{Cc}$/u, '\n');
}
