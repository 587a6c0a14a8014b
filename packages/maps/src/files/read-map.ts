import { A_PICTURE } from '../pictures/kinds.ts';
import { BadMap, fieldsOf, type MapFile } from './reading.ts';
import { isUvtt, readUvtt } from './uvtt.ts';
import { isWatabou, readWatabou } from './watabou.ts';

export const NO_MAP = `That is not a map. Dodeca reads ${A_PICTURE}, a Universal VTT file or Watabou’s One Page Dungeon JSON.`;

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!text.endsWith('}'))
      throw new BadMap('The file is cut short. Export or download it again.');
    const position = /position (\d+)/.exec(String(error))?.[1];
    const line = position && ` at line ${text.slice(0, Number(position)).split('\n').length}`;
    throw new BadMap(`The file is damaged: it stops being JSON${line ?? ''}.`);
  }
}

/** Knows a file by what is in it, whatever its name and its `format` say. Throws `BadMap`. */
export function readMapFile(raw: string): MapFile {
  // Trimming takes off a byte order mark too.
  const text = raw.trim();
  if (text === '') throw new BadMap('The file is empty.');
  const json = text.startsWith('{') ? fieldsOf(parsed(text)) : {};
  if (isWatabou(json)) return readWatabou(json);
  if (isUvtt(json)) return readUvtt(json);
  throw new BadMap(NO_MAP);
}
