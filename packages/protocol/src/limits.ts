export const LIMITS = {
  nameLength: 40,
  tableNameLength: 60,
  wordsLength: 200,
  noteLength: 5000,
  targets: 30,
  placedAtOnce: 30,
  creaturesInScene: 500,
  heroesPerSeat: 6,
  seats: 100,
  messageBytes: 512 * 1024,
  feedPage: 40,
  undoSteps: 200,
} as const;
