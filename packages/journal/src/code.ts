// Code in a page, within which other markup does not count. Both need the flag `m`.

export const FENCE =
  /^[ \t>]{0,40}(?:(?:[-+*]|\d{1,9}[.)]) {1,4})?(?<fence>`{3,}(?=[^`\n]*$)|~{3,})[^]*?(?:^[ \t>]{0,40}\k<fence>[`~]*[ \t\r]*$|$(?![^]))/;
export const CODE = /(?<!`)(?<ticks>`{1,3})(?!`)[^\n]{1,2000}?(?<!`)\k<ticks>(?!`)/;
