/** Of a picture as it is stored and served. None of these kinds can hold a script. */
export function pictureKind(head: Buffer): 'png' | 'jpeg' | 'webp' | null {
  const text = head.toString('latin1', 0, 12);
  if (text.startsWith('\x89PNG')) return 'png';
  if (text.startsWith('\xff\xd8\xff')) return 'jpeg';
  return text.startsWith('RIFF') && text.endsWith('WEBP') ? 'webp' : null;
}
