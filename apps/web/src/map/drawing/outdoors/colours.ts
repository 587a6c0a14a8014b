/** What the outdoors is made of, by daylight. */
export const NATURE = {
  grass: '#a9b66c',
  lush: '#7f9a52',
  parched: '#d3cb84',
  blade: '#4d6030',
  undergrowth: '#5f7a3f',
  leaves: ['#5d8440', '#6f9346', '#4f7741', '#7d9a48'],
  sunlit: '#d5e08a',
  shade: '#22300f',
  dirt: '#dcc28e',
  bank: '#d9cb9a',
  river: '#62b0b4',
  hill: '#c4ad78',
  plaster: '#f1e4c3',
  roofs: ['#b9573a', '#c9a050', '#a8683f', '#7c8590', '#c26a40'],
};
