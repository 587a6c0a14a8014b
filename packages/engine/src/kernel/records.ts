/** Keeps the entries for which `project` gives something. */
export function projectRecord<From, To>(
  record: Record<string, From>,
  project: (item: From, id: string) => To | null,
): Record<string, To> {
  const result: Record<string, To> = {};
  for (const id of Object.keys(record)) {
    const projected = project(record[id] as From, id);
    if (projected !== null) result[id] = projected;
  }
  return result;
}
