import type { MonsterType, StatBlock } from '../creatures/sheet.ts';

/** What a GM can choose from. Each is written as `art`, so that the build includes it. */
export const PICTURES: readonly string[] = [
  { art: 'rat' },
  { art: 'long-legged-spider' },
  { art: 'bat' },
  { art: 'croc-jaws' },
  { art: 'bear-head' },
  { art: 'mammoth' },
  { art: 'wolf-head' },
  { art: 'boar' },
  { art: 'eagle-head' },
  { art: 'badger' },
  { art: 'snake' },
  { art: 'goblin' },
  { art: 'cowled' },
  { art: 'troll' },
  { art: 'hooded-figure' },
  { art: 'bandit' },
  { art: 'witch-face' },
  { art: 'black-knight-helm' },
  { art: 'giant' },
  { art: 'skull-crack' },
  { art: 'bowman' },
  { art: 'shambling-zombie' },
  { art: 'crowned-skull' },
  { art: 'skeletal-hand' },
  { art: 'raise-zombie' },
  { art: 'mummy-head' },
  { art: 'spectre' },
  { art: 'vampire-dracula' },
  { art: 'grim-reaper' },
  { art: 'spotted-mushroom' },
  { art: 'curling-vines' },
  { art: 'carnivorous-plant' },
  { art: 'evil-tree' },
  { art: 'tree-face' },
  { art: 'slime' },
  { art: 'eyestalk' },
  { art: 'brain-tentacle' },
  { art: 'kraken-tentacle' },
  { art: 'tentacles-skull' },
  { art: 'imp-laugh' },
  { art: 'hound' },
  { art: 'djinn' },
  { art: 'devil-mask' },
  { art: 'harpy' },
  { art: 'mimic-chest' },
  { art: 'minotaur' },
  { art: 'hydra' },
  { art: 'spiked-dragon-head' },
  { art: 'orc-head' },
  { art: 'werewolf' },
  { art: 'gargoyle' },
  { art: 'rock-golem' },
  { art: 'cyclops' },
  { art: 'medusa-head' },
  { art: 'wyvern' },
  { art: 'griffin-symbol' },
  { art: 'scorpion' },
  { art: 'frog' },
  { art: 'worm-mouth' },
  { art: 'fish-monster' },
  { art: 'ghost' },
  { art: 'ifrit' },
  { art: 'monster-grasp' },
].map(({ art }) => art);

const PICTURE_OF_TYPE: Record<MonsterType | 'none', string> = {
  undead: 'skull-crack',
  aberration: 'eyestalk',
  outsider: 'devil-mask',
  monstrosity: 'monster-grasp',
  plant: 'carnivorous-plant',
  animal: 'wolf-head',
  none: 'hooded-figure',
};

/** A monster that was given no picture goes by its name, as "Bog Rat" does, or by its first type. */
export function pictureOf(
  monster: Pick<StatBlock, 'name' | 'types'> & { picture?: string },
): string {
  const words = monster.name.toLowerCase().split(/\P{L}+/u);
  return (
    monster.picture ??
    PICTURES.find((art) => words.includes(art.replace(/-(?:head|face)$/, ''))) ??
    PICTURE_OF_TYPE[monster.types[0] ?? 'none']
  );
}
