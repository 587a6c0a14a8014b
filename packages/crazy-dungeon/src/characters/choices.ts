// One change to a build at a time, which never leaves it over a budget.
import {
  type Bar,
  inHalves,
  isOnSale,
  NOT_SOLD,
  type Purchase,
  shortOfGold,
  type Trimmed,
  withOne,
  withPurchase,
} from '@dodeca/adventuring/public';
import type { RaceId } from '../creatures/races.ts';
import type { RoleId } from '../creatures/roles.ts';
import type { Score } from '../creatures/scores.ts';
import type { MonsterType } from '../creatures/sheet.ts';
import { ARMOR } from '../gear/armor.ts';
import { LISTS } from '../gear/items.ts';
import { capacityOf, loadOf } from '../gear/load.ts';
import type { Options } from '../settings/options.ts';
import { type OwnPower, type OwnSpell, spellCount, withTaught } from '../talents/own.ts';
import type { SpellId } from '../talents/spells.ts';
import type { MoveId, PowerId, StaffId } from '../talents/talents.ts';
import { type Build, FIRST_SPELLS, goldLeft, heroOf, pointsLeft, ranksLeft } from './build.ts';
import { talentExcesses } from './excesses.ts';
import { RACE_LOOKS } from './looks.ts';
import { barToTraining, type Subject, withRanks } from './training.ts';
import { trim } from './trim.ts';

type By = 1 | -1;

export type Choice =
  | { kind: 'role'; role: RoleId }
  | { kind: 'race'; race: RaceId }
  | { kind: 'point'; score: Score; by: By }
  | { kind: 'rank'; subject: Subject; by: By }
  | { kind: 'move'; move: MoveId }
  | { kind: 'power'; power: PowerId; favoredEnemy: MonsterType | null }
  | { kind: 'staff'; staff: StaffId }
  | { kind: 'spell'; spell: SpellId; by: By }
  | { kind: 'own-power'; power: OwnPower }
  | { kind: 'own-spell'; spell: OwnSpell; by: By }
  | Purchase;

function applied(build: Build, choice: Choice): Build {
  switch (choice.kind) {
    case 'role':
      return { ...build, role: choice.role };
    case 'race': {
      const { race } = choice;
      const ownFace = build.art !== RACE_LOOKS[build.race].art;
      return { ...build, race, art: ownFace ? build.art : RACE_LOOKS[race].art };
    }
    case 'point': {
      const points = Math.max(0, build.points[choice.score] + choice.by);
      return { ...build, points: { ...build.points, [choice.score]: points } };
    }
    case 'rank':
      return { ...build, skills: withRanks(build.skills, choice.subject, choice.by) };
    case 'move':
      return { ...build, move: choice.move };
    case 'power':
      return withTaught(
        { ...build, power: choice.power, favoredEnemy: choice.favoredEnemy },
        { ownPower: undefined },
      );
    case 'own-power':
      return { ...build, power: null, favoredEnemy: null, ownPower: choice.power };
    case 'own-spell': {
      const others = (build.ownSpells ?? []).filter(({ id }) => id !== choice.spell.id);
      return withTaught(build, { ownSpells: choice.by > 0 ? [...others, choice.spell] : others });
    }
    case 'staff':
      return { ...build, staff: choice.staff };
    case 'spell':
      return { ...build, spells: withOne(build.spells, choice.spell, choice.by) };
    case 'item':
    case 'suit':
      return withPurchase(build, choice, ARMOR);
  }
}

function barToBuying(after: Build, options: Options): Bar | null {
  if (!after.purchases.every((id) => isOnSale(LISTS, id, after.house))) return NOT_SOLD;
  const short = -goldLeft(after);
  if (short > 0) return shortOfGold(short);
  const hero = heroOf(after);
  const [load, capacity] = [loadOf(hero, options), capacityOf(hero)];
  if (load <= capacity) return null;
  return {
    short: 'No room',
    reason: `That makes a load of ${inHalves(load)}, and you can carry ${capacity}. Put something back, or raise your Strength.`,
  };
}

const spent = (what: string): Bar => ({
  reason: `You have no ${what} left. Take one back first.`,
});

export function barTo(build: Build, choice: Choice, options: Options): Bar | null {
  if ('by' in choice && choice.by === -1) return null;
  const after = applied(build, choice);
  switch (choice.kind) {
    case 'role':
    case 'race':
      return null;
    case 'point':
      return pointsLeft(after) < 0 ? spent('points') : null;
    case 'rank': {
      const reason = barToTraining(build.role, choice.subject);
      if (reason) return { short: 'Closed', reason };
      return ranksLeft(after) < 0 ? spent('skill ranks') : null;
    }
    case 'move':
    case 'power':
    case 'own-power':
    case 'own-spell':
    case 'staff':
    case 'spell': {
      if (spellCount(after) > FIRST_SPELLS) return spent('spells to choose');
      const [reason] = talentExcesses(heroOf(after));
      return reason ? { reason } : null;
    }
    case 'item':
    case 'suit':
      return barToBuying(after, options);
  }
}

/** A barred choice changes nothing. */
export const choose = (build: Build, choice: Choice, options: Options): Trimmed<Build> =>
  barTo(build, choice, options) ? { build, lost: [] } : trim(applied(build, choice), options);
