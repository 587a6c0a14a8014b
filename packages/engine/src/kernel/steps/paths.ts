import type { GroupId, Patch, Path } from '@dodeca/protocol';
import { PARTY } from '../groups.ts';

export const groupOfPatch = ([[part, group]]: Patch): GroupId =>
  (part === 'apart' ? group : undefined) ?? PARTY;

/** Where a patch would lead if the group that it is about were the party. */
export function placeOf([path]: Patch): Path {
  if (path[0] !== 'apart' || path.length < 3) return path;
  const [, , part = '', id, ...rest] = path;
  if (part === 'explored' && id !== undefined) return ['scenes', id, part, ...rest];
  return [{ known: 'creatures', share: 'world' }[part] ?? part, ...path.slice(3)];
}
