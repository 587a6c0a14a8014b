// The sheet that a build would make, as words and figures.
import {
  type Gift,
  inHalves,
  packRows,
  type Paper,
  type PaperAttack,
  titled,
  wielding,
} from '@dodeca/adventuring/public';
import { skillPool } from '../checks/skill-pool.ts';
import { attackPool, defencePool } from '../combat/attack-pool.ts';
import { attacksOf, damageText } from '../combat/options.ts';
import { PHASE_OF_CLASS } from '../combat/phases.ts';
import { SCORE_IDS, SCORE_NAMES } from '../creatures/scores.ts';
import type { Hero } from '../creatures/sheet.ts';
import { titleOf } from '../creatures/traits.ts';
import { LISTS } from '../gear/items.ts';
import { capacityOf, loadOf } from '../gear/load.ts';
import { protectionOf } from '../gear/protection.ts';
import { barToCasting, timesLearned } from '../magic/casts.ts';
import { poolText } from '../rolls/pool.ts';
import type { Options } from '../settings/options.ts';
import { spellTalent } from '../talents/own.ts';
import { type Spell, SPELLS } from '../talents/spells.ts';
import { type Build, heroOf } from './build.ts';
import { RACE_GIFTS, ROLE_PITCHES } from './pitches.ts';
import { talentOf } from './steps.ts';
import { type Subject, subjectKey, subjectName } from './training.ts';

function giftsOf(build: Build, hero: Hero): Gift[] {
  const talent = talentOf(build);
  const prey = build.favoredEnemy ? `: ${titled(build.favoredEnemy)}` : '';
  const inborn = [
    build.role === 'thief' && { name: 'Thief’s tricks', text: ROLE_PITCHES.thief.text },
    talent && { name: talent.name + prey, text: talent.text },
    RACE_GIFTS[build.race],
  ];
  return [
    ...inborn.flatMap((gift) => (gift ? { ...gift, id: gift.name, barred: null } : [])),
    ...[...new Set(build.spells)].map((id) => {
      const { name, text, again }: Spell = SPELLS[id];
      const twice = timesLearned(hero, id) > 1;
      return {
        id,
        name: twice ? `${name} × 2` : name,
        text: twice && again ? `${text} ${again}` : text,
        barred: barToCasting(hero),
      };
    }),
    ...(build.ownSpells ?? []).map((spell) => {
      const { name, text } = spellTalent(spell);
      return { id: spell.id, name, text, barred: barToCasting(hero) };
    }),
  ];
}

/** One row for each weapon or spell, in the best of its ways. A Power has a section of its own. */
function attackRows(hero: Hero, options: Options): PaperAttack[] {
  const rows = attacksOf(hero, options)
    .filter(({ power }) => !power)
    .map((attack) => ({
      id: attack.variant?.family ?? attack.id,
      name: attack.variant?.name ?? attack.name,
      art: attack.art,
      mark: PHASE_OF_CLASS[attack.class],
      roll: poolText(attackPool(wielding(hero, attack), attack, null, options)),
      damage: damageText(attack),
      barred: attack.barred,
    }));
  return rows.filter((row) => rows.find(({ id }) => id === row.id) === row);
}

export const skillRoll = (hero: Hero, subject: Subject, options: Options): string =>
  poolText(skillPool(hero, subject, options));

export function paperOf(build: Build, options: Options): Paper {
  const hero = heroOf(build);
  const vitals = [
    { id: 'hp', name: 'Hit points', value: `${hero.maxHp}` },
    { id: 'defence', name: 'Defence', value: poolText(defencePool(hero, options)) },
    { id: 'armor', name: 'Armour', value: `${protectionOf(hero)?.stops ?? 0}` },
  ];
  const attacks = attackRows(hero, options);
  const skills = hero.skills.map((each) => ({
    id: subjectKey(each),
    name: subjectName(each),
    value: skillRoll(hero, each, options),
  }));
  const figures = [
    ...vitals,
    ...attacks.map(({ name, roll }) => ({ name: `${name} attack`, value: roll })),
    { name: 'Gold', value: `${hero.gold} gp` },
    { name: 'Can carry', value: `${capacityOf(hero)}` },
    ...skills,
  ];
  return {
    title: titleOf(hero),
    dice: SCORE_IDS.map((id) => ({ id, name: SCORE_NAMES[id], value: hero.scores[id] })),
    vitals,
    attacks: { note: 'Roll (keep best) · damage', rows: attacks },
    gifts: giftsOf(build, hero),
    chips: { title: 'Skills', none: 'No ranks yet', rows: skills },
    pack: {
      note: `Load ${inHalves(loadOf(hero, options))} of ${capacityOf(hero)} · ${hero.gold} gp`,
      rows: packRows(LISTS, hero),
    },
    figures: Object.fromEntries(figures.map(({ name, value }) => [name, value])),
  };
}
