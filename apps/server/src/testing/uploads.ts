import sharp from 'sharp';

export const pictureOf = async (background: string, side = 64) =>
  new Blob([
    await sharp({ create: { width: side, height: side, channels: 3, background } })
      .png()
      .toBuffer(),
  ]);

/** It only starts as a track does. */
export const TRACK = new Blob(['OggS and then the drums']);
