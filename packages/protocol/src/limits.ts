export const LIMITS = {
  nameLength: 40,
  tableNameLength: 60,
  wordsLength: 200,
  placedAtOnce: 30,
  creaturesInScene: 500,
  heroesPerSeat: 6,
  seats: 100,
  messageBytes: 64 * 1024,
  feedPage: 40,
  undoSteps: 200,
} as const;
