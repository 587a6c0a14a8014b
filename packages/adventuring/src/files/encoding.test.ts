import { expect, test } from 'vitest';
import { textOfFile } from './encoding.ts';

test.each([
  ['Windows-1252', 'F\xe9e\x92s \xc9cole, \xd6LM\xc4NNER', 'Fée’s École, ÖLMÄNNER'],
  ['Mac Roman', 'F\x8ee\xd5s \x83cole', 'Fée’s École'],
  ['Mac Roman, with one accent', 'F\x8ee des Ronces', 'Fée des Ronces'],
  ['DOS', 'F\x82e des Ronces, M\x81hle', 'Fée des Ronces, Mühle'],
])('%s keeps its accents', (_, bytes, text) => {
  expect(textOfFile(Buffer.from(bytes, 'latin1'))).toBe(text);
});
