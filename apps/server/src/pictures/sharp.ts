import type Sharp from 'sharp';

/** It is slow to load, and many a server and most commands never see a picture. */
export async function loadSharp(): Promise<typeof Sharp> {
  const { default: sharp } = await import('sharp');
  // libvips would otherwise hold on to files that are about to be deleted.
  sharp.cache(false);
  return sharp;
}
