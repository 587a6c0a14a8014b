export const LIMITS = {
  nameLength: 40,
  tableNameLength: 60,
  wordsLength: 200,
  noteLength: 5000,
  targets: 30,
  placedAtOnce: 30,
  creaturesInScene: 500,
  heroesPerSeat: 6,
  groups: 12,
  wallsAtOnce: 1000,
  exitsInScene: 100,
  triggersInScene: 100,
  triggerEffects: 10,
  /** In cells. */
  areaSize: 60,
  regionSight: 30,
  unitLength: 20,
  /** Of units to a cell, or to an hour's or a day's travel. */
  scaleAmount: 100_000,
  seats: 100,
  devicesPerSeat: 20,
  claimantsPerSeat: 3,
  pairingMinutes: 10,
  shortestPassphrase: 8,
  longestPassphrase: 200,
  messageBytes: 512 * 1024,
  /** Over HTTP. The largest bestiary that the other limits allow comes to 4 MB. */
  gmCommandBytes: 5 * 2 ** 20,
  feedPage: 40,
  undoSteps: 200,
  chatLength: 1000,
  inlineRolls: 10,
  searchLength: 100,
  savedRolls: 24,
  missedModifiers: 6,
  pages: 20_000,
  pageLength: 2 ** 20,
  /** In characters, of all pages together. */
  journalLength: 200_000_000,
  pagesPerPlayer: 200,
  /** With what it began from, it has to fit in a socket's message. */
  playerPageLength: 50_000,
  /** Of all the pages of one player whose links a rename or a move changes. */
  playerMendedLength: 1_000_000,
  /** Of the players' pages that one roll on a table goes on to. */
  playerRolledLength: 200_000,
  /** Of a page that several people write, and of its margin. */
  sharedPageLength: 200_000,
  /** In one command. A longer paste goes in several. */
  typedAtOnce: 20_000,
  titleLength: 255,
  folderLength: 1000,
  pageVersions: 50,
  /** Those that changed last. The rest are fetched. */
  pagesInView: 50,
  journalHits: 30,
  /** A folder of Markdown: as a zip, unpacked, and its pictures. */
  vaultMegabytes: 750,
  vaultUnpackedMegabytes: 1000,
  vaultPictures: 20_000,
  /** What one roll on a table sets off: rolls on tables, how deep those call each other, and other rolls. */
  tablesInRoll: 20,
  tableDepth: 8,
  diceInResult: 30,
  resultLength: 2000,
  /** Kinds of monsters, or of treasure. */
  findsInResult: 30,
  pictureMegabytes: 20,
  tracks: 50,
  tracksAtOnce: 3,
  trackMegabytes: 30,
  delaySeconds: 600,
  /** Without a GM, before the table pauses by itself. */
  gmAwaySeconds: 120,
  tableFileMegabytes: 1000,
  packMegabytes: 1000,
  /** Of all that is no picture, and of one scene, page or thing. */
  packTextMegabytes: 64,
  packEntryMegabytes: 16,
  packEntries: 25_000,
  packCreatures: 5000,
} as const;
