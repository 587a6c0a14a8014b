import { type Judge, meanOf, spellIdea, worthOfHit } from '@dodeca/adventuring';
import { type AttackTraits, mostTargets, sameWord, sumOf } from '@dodeca/adventuring/public';
import type { Choice, Creature, Situation as AnySituation } from '@dodeca/engine';
import type { ActionOption } from '@dodeca/protocol';
import { attacksOf, FISTS, harmOf, toHit } from '../combat/attack.ts';
import { barToTurn } from '../combat/turns.ts';
import type { Hero, Monster, Sheet } from '../creatures/sheet.ts';
import { hasClass, modifierOf } from '../creatures/traits.ts';
import { CONDITIONS } from '../effects/conditions.ts';
import { asCastBy } from '../magic/caster.ts';
import { sourcesOf } from '../magic/sources.ts';
import { reachedBy } from '../magic/turning.ts';
import { armorClass } from '../rolls/armor-class.ts';
import { diceOf } from '../rolls/pools.ts';
import type { World } from '../world.ts';

// What a hero could do with a round, each with a rough worth in HP. The rules say what then happens.

type Situation = AnySituation<Sheet, World>;
type Foe = Creature<Sheet>;

export interface Idea extends Choice {
  worth: number;
}

const MEAN_DIE = 3.5;
/** What a Magic Point must gain over a free attack. */
const THRIFT = 0.5;

const sumOver = (foes: Foe[], worth: (foe: Foe) => number): number =>
  foes.reduce((sum, foe) => sum + worth(foe), 0);

const idea = (action: string, targets: Foe[], worth: number): Idea => ({
  action,
  targets: targets.map(({ id }) => id),
  worth,
});

/** One turn with an attack, which may be several blows. */
function blows(
  action: string,
  traits: AttackTraits,
  marks: Foe[],
  blow: (foe: Foe) => number,
): Idea {
  const targets = marks.slice(0, mostTargets(traits));
  const each = targets[0] ? sumOver(targets, blow) / targets.length : 0;
  return idea(action, targets, each * (traits.strikes ?? targets.length));
}

function attackIdeas(
  { actor: { sheet }, game: { world } }: Situation,
  open: ActionOption[],
  marks: Foe[],
): Idea[] {
  const hd = diceOf(sheet, 'hd', world);
  return [...attacksOf(sheet), FISTS].flatMap((attack) => {
    const [bonus, traits] = [sumOf(toHit(sheet, attack, world)), attack.traits ?? {}];
    const blow = (foe: Foe, extraDice = 0): number => {
      const { formula, modifiers } = harmOf(sheet, attack, world, { target: foe.sheet, face: 0 });
      const mean =
        (attack.formula ? meanOf(formula) : Number.parseInt(formula, 10) * MEAN_DIE) +
        extraDice * MEAN_DIE +
        sumOf(modifiers);
      const chance = Math.min(19, Math.max(1, 21 + bonus - armorClass(foe.sheet))) / 20;
      return chance * worthOfHit(Math.max(1, mean), traits, attack.name, foe.sheet);
    };
    const first = marks.slice(0, 1);
    return open.flatMap(({ id, among }) => {
      if (id === attack.id) return blows(id, traits, marks, blow);
      if (id === `backstab-${attack.id}`)
        return idea(
          id,
          first,
          sumOver(first, (foe) => blow(foe, hd)),
        );
      if (id !== `bash-heads-${attack.id}`) return [];
      const weak = marks.filter((foe) => among?.includes(foe.id)).slice(0, hd);
      return idea(id, weak, (hd * sumOver(weak, blow)) / weak.length);
    });
  });
}

/** About how often a monster hits. */
const HITS = 0.55;

export function biteIdea(monster: Monster, open: ActionOption[], marks: Foe[]): Idea | null {
  if (!marks[0] || !open.some(({ id }) => id === 'attack')) return null;
  const hit = ({ sheet }: Foe): number =>
    HITS * worthOfHit(meanOf(monster.damage), monster, monster.attack, sheet);
  return blows('attack', monster, marks, hit);
}

function spellIdeas(situation: Situation, hero: Hero, marks: Foe[]): Idea[] {
  const { world } = situation.game;
  const judge: Judge<Sheet> = {
    stops: (sheet, { name, losesTurns, mostHd = Infinity }) =>
      !barToTurn(sheet, world) &&
      diceOf(sheet, 'hd', world) <= mostHd &&
      (losesTurns === true ||
        Object.values(CONDITIONS).some((each) => each.stops && sameWord(each.name, name))),
  };
  const sources = sourcesOf(situation.actor.id, hero, world);
  return sources.flatMap(({ id, spell, variant }) => {
    if (variant.family === 'scroll') return [];
    const { targets, worth } = spellIdea(situation, judge, asCastBy(hero, spell, world), marks);
    return { action: id, targets, worth: worth - THRIFT * spell.level };
  });
}

function turningIdea({ enemies, game: { world } }: Situation, hero: Hero): Idea {
  const mean = diceOf(hero, 'md', world) * (MEAN_DIE + modifierOf(hero, 'wisdom'));
  const foes = reachedBy(mean, enemies, world).map(({ foe }) => foe);
  return idea(
    'turn-undead',
    [],
    sumOver(foes, ({ sheet }) => sheet.hp),
  );
}

export function bestIdea(
  situation: Situation,
  hero: Hero,
  open: ActionOption[],
  marks: Foe[],
): Idea | null {
  const magic = [
    ...spellIdeas(situation, hero, marks),
    ...(hasClass(hero, 'cleric') ? [turningIdea(situation, hero)] : []),
  ].filter(({ action }) => open.some(({ id }) => id === action));
  return [...attackIdeas(situation, open, marks), ...magic].reduce<Idea | null>(
    (top, each) => (each.worth > (top?.worth ?? 0) ? each : top),
    null,
  );
}
