export const MAP_LIMITS = {
  /** In cells. */
  side: 500,
  walls: 50_000,
  /** Of doors, of lights, of props and of each other kind of fixture. */
  fixtures: 5000,
  lightRadius: 60,
  /** How far an eye sees, in cells. */
  sight: 120,
  textLength: 2000,
  /** In one drawing or outline. */
  points: 500,
  /** In all of a scene's drawings, which everyone is sent as they join. */
  drawnPoints: 100_000,
  /** In all the outlines of a scene's ground outdoors. */
  groundPoints: 200_000,
  /** In cells, as are the next two. */
  houseSide: 24,
  brushWidth: 20,
  /** Of all the brush strokes in one command. */
  strokeLength: 2000,
  scenes: 100,
  /** In cells. */
  tokenSize: 4,
  faceMegabytes: 20,
  uploadMegabytes: 200,
  megapixels: 400,
  /** A map's picture that is larger is kept at half its size. No other picture may be larger. */
  keptMegapixels: 200,
  /** Of a picture that cannot be read strip by strip, and takes up to 8 bytes a pixel. */
  wholeMegapixels: 100,
  /** An AVIF takes twice that. */
  avifMegapixels: 50,
  /** Of a picture, in pixels. */
  pictureSide: 32_000,
} as const;
