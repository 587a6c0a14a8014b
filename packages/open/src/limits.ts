export const OPEN_LIMITS = {
  layouts: 20,
  /** Of one layout. */
  fields: 150,
  nameLength: 30,
  formulaLength: 200,
  /** Either side of zero. */
  number: 1_000_000_000,
  textLength: 2000,
  /** Of one list. */
  rows: 100,
  rowLength: 200,
  /** All that is filled in on one sheet, as JSON. */
  sheetLength: 50_000,
  /** On one creature. */
  conditions: 20,
  rounds: 999,
  /** In cells. */
  light: 30,
  trapEffects: 6,
} as const;
