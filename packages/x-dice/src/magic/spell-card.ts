import type { Lens } from '@dodeca/engine';
import { type CreatureId, type Line, strong, type Telling } from '@dodeca/protocol';
import { blowOf, type Wound, woundLine, woundStory } from '../damage/wound.ts';
import { joined, poolDamage, type PoolRoll } from '../rolls/pool-roll.ts';
import { type Save, saveRow } from '../rolls/save.ts';

/** What a spell came to for one of its targets. */
export interface Fate {
  creature: CreatureId;
  save: Save | null;
  wound: Wound | null;
  /** Follows the name, such as "is asleep". */
  words: string | null;
}

export interface SpellCast {
  type: 'spell-cast';
  caster: CreatureId;
  name: string;
  /** Such as "2 Magic Points" or "Wand of Sleep". */
  paid: string;
  /** The spell's own words, where the GM has to judge by them. */
  text: string | null;
  roll: PoolRoll | null;
  heals: boolean;
  fates: Fate[];
  mark: string;
}

function fateLine({ creature, wound, words }: Fate, lens: Lens, tellWound: typeof woundLine): Line {
  const name = lens.who(creature)?.name;
  if (wound) return tellWound(wound, lens);
  return name !== undefined && words !== null ? [`${name} `, strong(words)] : [];
}

export function tellSpell(event: SpellCast, lens: Lens): Telling | null {
  const { name, paid, text, roll, heals, fates, mark } = event;
  const who = lens.who(event.caster);
  if (!who) return null;
  const told = (tellWound: typeof woundLine): Line =>
    joined([...fates.map((fate) => fateLine(fate, lens, tellWound)), text === null ? [] : [text]]);
  const wound = fates.find((fate) => fate.wound)?.wound;
  return {
    line: joined([[strong(who.name), ' casts ', strong(name)], told(woundStory)]),
    ...(mark && { mark }),
    ...(wound && blowOf(wound, lens)),
    card: {
      title: `${who.name} casts ${name}`,
      verdict:
        roll && !heals
          ? { word: 'Hit', tone: 'hit' }
          : { word: heals ? 'Healed' : text === null ? 'Cast' : 'GM’s call', tone: 'plain' },
      rolls: fates.flatMap(({ creature, save }) => {
        const saver = lens.who(creature);
        return save && saver ? saveRow(save, saver) : [];
      }),
      ruling: paid,
      damage: roll && poolDamage(name, { ...roll, total: Math.max(0, roll.total) }),
      outcome: told(woundLine),
    },
  };
}
