/** By a file's first bytes. Null for anything that is not sound of a kind that browsers play. */
export function soundType(bytes: Buffer): string | null {
  const head = bytes.toString('latin1', 0, 12);
  if (head.startsWith('OggS')) return 'audio/ogg';
  if (head.startsWith('fLaC')) return 'audio/flac';
  if (head.startsWith('RIFF') && head.endsWith('WAVE')) return 'audio/wav';
  if (/^.{4}ftyp(M4A |M4B |mp4\d|iso.|dash)/s.test(head)) return 'audio/mp4';
  if (head.startsWith('\x1aE\xdf\xa3')) return 'audio/webm';
  if (/^\xff[\xf0\xf1\xf8\xf9]/.test(head)) return 'audio/aac';
  return /^(ID3|\xff[\xe2\xe3\xf2\xf3\xfa\xfb])/.test(head) ? 'audio/mpeg' : null;
}
