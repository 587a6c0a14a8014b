import { sameJson } from '@dodeca/protocol';
/** Gives the last value of its kind again if the new one equals it, so that a horde shares one in memory. */
export function sharer<Value>(): (kind: string, value: Value) => Value {
  const latest = new Map<string, Value>();
  return (kind, value) => {
    const last = latest.get(kind);
    if (last !== undefined && sameJson(last, value)) return last;
    latest.set(kind, value);
    return value;
  };
}
