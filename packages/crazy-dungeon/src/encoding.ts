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

/** The text of a file, in whichever encoding an editor left it. */
export function textOfFile(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    // Unless it is streaming, Node 20 reads this encoding as Latin-1.
    const legacy = encodingOf(bytes) === 'utf-8' ? 'windows-1252' : encodingOf(bytes);
    return new TextDecoder(legacy).decode(bytes, { stream: true });
  }
}
