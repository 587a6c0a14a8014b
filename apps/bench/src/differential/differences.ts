/** Where the present version shows something else on purpose. */
const CHANGED: RegExp[] = [];

const isNested = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** Fields may have been added since the release. All else must be as it was. */
const ADDED: RegExp[] = [];

export function differences(before: unknown, after: unknown, path = ''): string[] {
  if (before === after || CHANGED.some((changed) => changed.test(path))) return [];
  if (before === undefined && ADDED.some((added) => added.test(path))) return [];
  if (!isNested(before) || !isNested(after))
    return [
      `${path} was ${JSON.stringify(before)?.slice(0, 80)}, and is ${JSON.stringify(after)?.slice(0, 80)}`,
    ];
  return Object.keys({ ...before, ...after }).flatMap((key) =>
    differences(before[key], after[key], `${path}.${key}`),
  );
}
