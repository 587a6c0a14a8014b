// What ties a follower to its master, and how that ends.
import { endEffect, footing, hasRunOut } from '@dodeca/adventuring/public';
import type { Creature, Lens } from '@dodeca/engine';
import { type CreatureId, strong, type Telling } from '@dodeca/protocol';
import type { Sheet } from '../creatures/sheet.ts';
import type { DungeonGame, DungeonPlay, Feature } from '../play.ts';
import { hasStaff } from './casts.ts';

type Follower = Creature<Sheet>;

/** Each is also the id of its effect. */
export type Bond = 'summoned' | 'controlled' | 'illusion';

const REASONS = {
  dismissed: 'the caster wills it',
  time: 'the time is up',
  replaced: 'the staff holds another now',
  'staff-lost': 'the staff is lost',
  'master-gone': 'the caster is no more',
  'master-down': 'the caster has fallen',
  'out-of-sight': 'it is out of the caster’s sight',
  died: 'it is dead',
};

type Parting = keyof typeof REASONS;

interface Parted {
  type: 'followers-parted';
  creatures: CreatureId[];
  /** Summons and illusions vanish; what was controlled is free. */
  vanish: boolean;
  why: Parting;
}

export const boundBy = (bond: Bond, creatures: Follower[]): Follower[] =>
  creatures.filter(({ sheet }) => sheet.effects[bond]);

export function vanish(play: DungeonPlay, followers: Follower[], why: Parting): void {
  const creatures = followers.map(({ id }) => id);
  play.record<Parted>({ type: 'followers-parted', creatures, vanish: true, why });
  play.dismiss(creatures);
}

/** An animal that was won from a summoner goes back to that summoner. */
export function release(play: DungeonPlay, followers: Follower[], why: Parting): void {
  for (const { id, sheet } of followers) {
    const { summoned } = sheet.effects;
    const summoner = summoned?.kind === 'summoned' ? play.game.creatures[summoned.by] : undefined;
    play.record<Parted>({ type: 'followers-parted', creatures: [id], vanish: false, why });
    endEffect(play, id, 'controlled');
    play.takeControl(id, summoner?.id ?? null);
  }
}

function whyOver(
  { creatures, world }: DungeonGame,
  follower: Follower,
  bond: Bond,
): Parting | null {
  const effect = follower.sheet.effects[bond];
  if (!effect) return null;
  const master =
    creatures[effect.kind === 'summoned' ? effect.by : (follower.follows ?? '')]?.sheet;
  if (!master || master.dead) return 'master-gone';
  if (hasRunOut(effect, world.clock)) return 'time';
  if (effect.kind === 'illusion') {
    if (footing(master) !== 'standing') return 'master-down';
    return follower.hidden ? 'out-of-sight' : null;
  }
  if (effect.kind !== 'controlled') return null;
  if (follower.sheet.dead) return 'died';
  const armed = master.kind === 'hero' && hasStaff(master);
  return armed || effect.staffless ? null : 'staff-lost';
}

const ENDINGS = [
  ['summoned', vanish],
  ['illusion', vanish],
  ['controlled', release],
] as const;

function endBonds(play: DungeonPlay): void {
  for (const [bond, end] of ENDINGS) {
    const ending = new Map<Parting, Follower[]>();
    for (const follower of boundBy(bond, Object.values(play.game.creatures))) {
      const why = whyOver(play.game, follower, bond);
      if (why) ending.set(why, [...(ending.get(why) ?? []), follower]);
    }
    for (const [why, followers] of ending) end(play, followers, why);
  }
}

function tellParting({ creatures, vanish, why }: Parted, lens: Lens): Telling | null {
  const [first, ...others] = creatures.flatMap((id) => lens.who(id)?.name ?? []).sort();
  if (!first) return null;
  const fate = vanish ? ' vanishes' : ' is controlled no more';
  const rest = others.length > 0 ? ` and ${others.length} more vanish` : fate;
  return { line: [strong(first), `${rest}, as ${REASONS[why]}`] };
}

export const bonds: Feature<never, Parted> = {
  events: { 'followers-parted': { tell: tellParting } },
  upkeep: endBonds,
};
