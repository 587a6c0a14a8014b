export interface Compared<Row> {
  row: Row;
  fate: 'same' | 'changed' | 'lost';
}

/** The rows as they would be, followed by those that would be gone. */
export function compared<Row extends { id: string }>(now: Row[], then: Row[]): Compared<Row>[] {
  const old = new Set(now.map((row) => JSON.stringify(row)));
  const gone = now.filter(({ id }) => then.every((row) => row.id !== id));
  return [
    ...then.map((row): Compared<Row> => ({
      row,
      fate: old.has(JSON.stringify(row)) ? 'same' : 'changed',
    })),
    ...gone.map((row): Compared<Row> => ({ row, fate: 'lost' })),
  ];
}
