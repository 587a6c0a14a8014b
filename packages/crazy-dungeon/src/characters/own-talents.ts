// The GM's own spells and Powers in the builder, and on heroes that come from elsewhere.
import type { Trimmed, Workshop } from '@dodeca/adventuring/public';
import { sameJson } from '@dodeca/protocol';
import {
  counterpartOf,
  knows,
  type OwnTalents,
  powerTalent,
  spellTalent,
  type Taught,
  withTaught,
} from '../talents/own.ts';
import type { Build } from './build.ts';
import type { Choice } from './choices.ts';
import type { Shelf, Tile } from './wares.ts';

export interface Matched<Holder> {
  /** With the table's version of all that it has, and the holder's own of the rest. */
  holder: Holder;
  lacking: OwnTalents;
  /** The names of those that the table has otherwise. */
  changed: string[];
}

export function matchedTo<Holder extends Taught>(
  table: OwnTalents,
  holder: Holder,
): Matched<Holder> {
  const changed: string[] = [];
  function match<One extends { id: string; name: string }>(
    held: One[],
    listed: One[],
  ): [all: One[], lacking: One[]] {
    const all = held.map((one) => {
      const ours = counterpartOf(one, listed) ?? one;
      if (!sameJson({ ...ours, id: one.id }, one)) changed.push(ours.name);
      return ours;
    });
    return [[...new Set(all)], all.filter((one) => !listed.includes(one))];
  }
  const [ownSpells, spells] = match(holder.ownSpells ?? [], table.spells);
  const [[ownPower], powers] = match(holder.ownPower ? [holder.ownPower] : [], table.powers);
  return {
    holder: withTaught(holder, { ownSpells, ownPower }),
    lacking: { spells, powers },
    changed,
  };
}

export const namesIn = ({ spells, powers }: OwnTalents): string[] =>
  [...spells, ...powers].map(({ name }) => name);

function trimmedTo(table: OwnTalents, build: Build): Trimmed<Build> {
  const { holder, lacking } = matchedTo(table, build);
  const ownSpells = holder.ownSpells?.filter((spell) => !lacking.spells.includes(spell));
  return {
    build: withTaught(holder, {
      ownSpells,
      ownPower: lacking.powers[0] ? undefined : holder.ownPower,
    }),
    lost: namesIn(lacking).map((what) => ({ what, why: 'the GM has deleted it' })),
  };
}

function tilesAt(step: string, build: Build, { spells, powers }: OwnTalents): Tile[] {
  if (step === 'talent' && build.role === 'hunter')
    return powers.map((power) => ({
      ...powerTalent(power),
      chosen: build.ownPower?.id === power.id,
      choice: { kind: 'own-power', power },
    }));
  return (step === 'spells' ? spells : []).map((spell) => {
    const chosen = knows(build, spell.id);
    return {
      ...spellTalent(spell),
      foot: spell.fromRank > 1 ? `From Rank ${spell.fromRank}` : undefined,
      chosen,
      choice: { kind: 'own-spell', spell, by: chosen ? -1 : 1 },
    };
  });
}

export const withOwnTalents = (
  shop: Workshop<Build, Choice>,
  table: OwnTalents,
): Workshop<Build, Choice> => ({
  ...shop,
  shelvesOf(step, build) {
    const tiles = tilesAt(step, build, table);
    const own: Shelf[] = tiles[0] ? [{ name: 'This table’s own', size: 'medium', tiles }] : [];
    return [...shop.shelvesOf(step, build), ...own];
  },
  trim(build) {
    const own = trimmedTo(table, build);
    const rest = shop.trim(own.build);
    return { build: rest.build, lost: [...own.lost, ...rest.lost] };
  },
});
