// After an earlier choice has changed, keeps what is still legal and says what had to go.
import { bundleOf, countedItem, itemOf, type Trimmed } from '@dodeca/adventuring/public';
import { ROLES } from '../creatures/roles.ts';
import type { Options } from '../settings/options.ts';
import { SPELLS } from '../talents/spells.ts';
import { MOVES, POWERS, STAFFS } from '../talents/talents.ts';
import { type Build, goldLeft, heroOf, listsFor, ranksLeft } from './build.ts';
import { loadExcesses } from './excesses.ts';
import { barToTraining, subjectName, withRanks } from './training.ts';

function trimTalents(build: Build): Trimmed<Build> {
  const { role, move, power, staff, spells, ownSpells = [], ownPower } = build;
  const kept = { ...build };
  const names: string[] = [];
  if (role !== 'fighter' && move) {
    kept.move = null;
    names.push(MOVES[move].name);
  }
  if (role !== 'hunter' && power) {
    [kept.power, kept.favoredEnemy] = [null, null];
    names.push(POWERS[power].name);
  }
  if (role !== 'hunter' && ownPower) {
    delete kept.ownPower;
    names.push(ownPower.name);
  }
  if (role !== 'magic-user') {
    delete kept.ownSpells;
    [kept.staff, kept.spells] = [null, []];
    names.push(
      ...(staff ? [STAFFS[staff].name] : []),
      ...new Set(spells.map((id) => SPELLS[id].name)),
      ...ownSpells.map(({ name }) => name),
    );
  }
  return {
    build: kept,
    lost: names.map((what) => ({ what, why: `not for a ${ROLES[role].name}` })),
  };
}

function trimSkills(build: Build): Trimmed<Build> {
  const closed = build.skills.filter((each) => barToTraining(build.role, each));
  const kept = { ...build, skills: build.skills.filter((each) => !closed.includes(each)) };
  const lost = closed.map((each) => ({
    what: subjectName(each),
    why: `closed to a ${ROLES[build.role].name}`,
  }));
  for (const each of kept.skills.toReversed()) {
    const over = Math.min(each.ranks, -ranksLeft(kept));
    if (over <= 0) break;
    kept.skills = withRanks(kept.skills, each, -over);
    lost.push({ what: `${subjectName(each)} +${over}`, why: 'too few skill ranks' });
  }
  return { build: kept, lost };
}

/** What was bought first is kept first. */
function trimGear(build: Build, options: Options): Trimmed<Build> {
  let kept: Build = { ...build, purchases: [] };
  const lists = listsFor(build);
  const dropped = new Map<string, { pieces: number; why: string }>();
  for (const item of build.purchases) {
    const next = { ...kept, purchases: [...kept.purchases, item] };
    const dear = goldLeft(next) < 0;
    if (dear || loadExcesses(heroOf(next), options).length > 0) {
      const pieces = (dropped.get(item)?.pieces ?? 0) + bundleOf(lists, item);
      dropped.set(item, { pieces, why: dear ? 'not enough gold' : 'no room to carry' });
    } else kept = next;
  }
  const armor = build.armor && kept.purchases.includes(build.armor) ? build.armor : null;
  return {
    build: { ...kept, armor },
    lost: [...dropped].map(([item, { pieces, why }]) => ({
      what: countedItem(itemOf(lists, item), pieces),
      why,
    })),
  };
}

export function trim(build: Build, options: Options): Trimmed<Build> {
  const talents = trimTalents(build);
  const skills = trimSkills(talents.build);
  const gear = trimGear(skills.build, options);
  return { build: gear.build, lost: [...talents.lost, ...skills.lost, ...gear.lost] };
}
