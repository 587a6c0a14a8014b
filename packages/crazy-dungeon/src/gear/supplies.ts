import type { Item } from './item.ts';

/** Skins and jugs are listed empty. */
export const SUPPLIES = {
  arrow: {
    name: 'Arrow',
    art: 'quiver',
    price: 1,
    load: 1,
    bundle: { pieces: 5, plural: 'arrows' },
  },
  'lead-bullet': {
    name: 'Lead Bullet',
    art: 'stone-pile',
    price: 1,
    load: 1,
    bundle: { pieces: 3, plural: 'lead bullets' },
  },
  torch: { name: 'Torch', art: 'torch', price: 3, load: 0.5 },
  'alchemists-torch': { name: 'Alchemist’s Torch', art: 'primitive-torch', price: 7, load: 1 },
  'flint-and-steel': { name: 'Flint and Steel', art: 'flint-spark', price: 1, load: 0.5 },
  pole: { name: '10′ Pole', art: 'bo', price: 4, load: 2 },
  shovel: { name: 'Shovel', art: 'spade', price: 5, load: 1 },
  hammer: { name: 'Hammer', art: 'claw-hammer', price: 5, load: 1 },
  'belt-pouch': { name: 'Belt Pouch', art: 'swap-bag', price: 2, load: 0.5 },
  rope: { name: 'Rope', art: 'rope-coil', price: 6, load: 1 },
  antitoxin: { name: 'Antitoxin', art: 'vial', price: 8, load: 0.5 },
  'water-skin': { name: 'Water Skin', art: 'waterskin', price: 1, load: 0.5 },
  bottle: { name: 'Bottle', art: 'square-bottle', price: 1, load: 1 },
  jug: { name: 'Jug', art: 'jug', price: 4, load: 1 },
  'iron-spike': {
    name: 'Iron Spike',
    art: 'nails',
    price: 1,
    load: 0.5,
    bundle: { pieces: 4, plural: 'iron spikes' },
  },
} as const satisfies Record<string, Item>;

export type SupplyId = keyof typeof SUPPLIES;

export const SUPPLY_IDS = Object.keys(SUPPLIES) as SupplyId[];
