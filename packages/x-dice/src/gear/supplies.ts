export const POTION = '1d6+1';

export const SUPPLIES = {
  arrow: { name: 'Arrow', art: 'quiver', price: 2, bundle: { pieces: 20, plural: 'arrows' } },
  bolt: { name: 'Bolt', art: 'arrow-cluster', price: 2, bundle: { pieces: 20, plural: 'bolts' } },
  torch: {
    name: 'Torch',
    art: 'torch',
    price: 1,
    words: 'An hour of light',
    light: { hours: 1 },
  },
  lantern: {
    name: 'Lantern',
    art: 'lantern',
    price: 10,
    words: 'Oil for a day and a night of light',
    light: { hours: 24 },
  },
  flint: {
    name: 'Flint and Steel',
    art: 'flint-spark',
    price: 2,
    words: 'Lights the party’s torches and lanterns',
  },
  rope: { name: 'Rope', art: 'rope-coil', price: 2, words: 'Fifty feet long' },
  'grappling-hook': {
    name: 'Grappling Hook',
    art: 'grapple',
    price: 10,
    words: 'Throwing it is a Trick Move',
  },
  'thieves-tools': {
    name: 'Thieves’ Tools',
    art: 'lockpicks',
    price: 20,
    words: 'Picks and probes for locks and traps',
  },
  'holy-symbol': {
    name: 'Holy Symbol',
    art: 'holy-symbol',
    price: 15,
    words: 'The sign of a Cleric’s church',
  },
  rations: { name: 'Rations', art: 'bread', price: 1, words: 'Food for a day' },
  antitoxin: { name: 'Antitoxin', art: 'vial', price: 25, words: 'One drink ends a poisoning' },
  'healing-potion': {
    name: 'Healing Potion',
    art: 'health-potion',
    price: 50,
    words: `Heals ${POTION}`,
  },
} as const;

export type SupplyId = keyof typeof SUPPLIES;

export const SUPPLY_IDS = Object.keys(SUPPLIES) as SupplyId[];
