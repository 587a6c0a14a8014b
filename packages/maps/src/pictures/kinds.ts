/** The pictures that can be uploaded anywhere, with the media types that each goes by. */
export const PICTURE_KINDS = {
  png: ['image/png', 'image/apng'],
  jpeg: ['image/jpeg'],
  webp: ['image/webp'],
  gif: ['image/gif'],
  avif: ['image/avif'],
  bmp: ['image/bmp'],
  ico: ['image/x-icon', 'image/vnd.microsoft.icon'],
  svg: ['image/svg+xml'],
} as const;

/** For a file picker. Not every system knows each type, so the endings are there too. */
export const PICTURE_TYPES = Object.entries(PICTURE_KINDS)
  .flatMap(([kind, types]) => [...types, `.${kind}`])
  .join();

export const A_PICTURE = 'a PNG, JPEG, WebP, GIF, AVIF, BMP, ICO or SVG picture';
