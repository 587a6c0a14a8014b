// Does one working to all of its targets.
import { type Blueprint, type Creature } from '@dodeca/engine';
import { type CreatureId, inWords, LIMITS } from '@dodeca/protocol';
import { type DamageRoll, rollDamage } from '../damage-roll.ts';
import { endEffect, type Lasting, listed, setEffect } from '../effects/effect.ts';
import { signed } from '../figures.ts';
import { digest } from '../names.ts';
import type { AnyEffect } from '../overrides/overrulable.ts';
import { healthWord } from '../vitals.ts';
import {
  type Ability,
  ABILITY_LIMITS,
  type Recurring,
  sameWord,
  type Working,
  type WorkingOf,
} from './ability.ts';
import { SHARE_TAKEN } from './describe.ts';
import type { AbilityEvent } from './events.ts';
import { resistanceText, resistanceTo, resisted, shownName } from './held.ts';
import {
  type AbilityPlay,
  type AbilityRules,
  type Bearer,
  type Source,
  work,
  type WorkingFrame,
} from './rules.ts';
import { type Fate, UNSEEN } from './tell.ts';

interface Doing {
  play: AbilityPlay;
  rules: AbilityRules;
  source: Source;
  targets: Bearer[];
}

/** A target's fate, and the change that is made once the card is out. */
type Outcome = Omit<Fate, 'creature'> & { apply?: () => unknown };

function settle(
  { play, source, targets }: Doing,
  outcomeFor: (target: Bearer) => Outcome,
  roll?: DamageRoll,
): Fate[] {
  const outcomes = targets.map((target) => ({ creature: target.id, ...outcomeFor(target) }));
  const fates = outcomes.map(({ apply: _, ...fate }) => fate);
  play.record<AbilityEvent>({ type: 'worked', source, fates, ...(roll && { roll }) });
  play.append(() => outcomes.forEach((outcome) => outcome.apply?.()));
  return fates;
}

/** Only a spell's first card tells of the casting. */
const following = ({ cast: _, ...source }: Source): Source => source;

/** A word of the user's own, without what would give its true name away. */
const veiled = ({ play, source }: Doing, word: string, bare: string): string =>
  shownName({ veil: play.game.creatures[source.by ?? '']?.truth?.name }, word, bare);

function sortShown(doing: Doing, of: string): string {
  const shown = veiled(doing, of, 'strange');
  return shown === of ? of : shown.toLowerCase();
}

/** One roll serves for all the targets. */
function rollOf({ play, source }: Doing, { kind, amount, bonuses = [] }: Recurring): DamageRoll {
  const purpose = kind === 'heal' ? 'healing' : kind;
  const dice = source.by === null ? play.dice : play.diceOf(source.by, purpose);
  const name = Number.isNaN(Number(amount)) ? `(${amount})` : source.name;
  const roll = rollDamage(amount, name, dice, ...bonuses);
  return { ...roll, total: Math.floor(roll.total) };
}

function damage(doing: Doing, working: WorkingOf<'damage'>): void {
  const { play, rules, source } = doing;
  const [{ of, drains }, roll] = [working, rollOf(doing, working)];
  const sort = of && sortShown(doing, of);
  const fates = settle(
    doing,
    (target) => {
      const save = working.save && rules.rollSave(play, target, working.save);
      if (save?.won && !working.save?.halves) return { save, words: 'avoids it' };
      const resistance = resistanceTo(target.sheet, of) ?? resistanceTo(target.sheet, sort);
      const amount = resisted(save?.won ? Math.floor(roll.total / 2) : roll.total, resistance);
      const result = rules.woundOf(play.game, target, { source, amount });
      return {
        ...(save && { save }),
        ...(result && { result }),
        words: `takes ${amount || 'no'} ${sort ? `${sort} ` : ''}damage`,
        notes: [
          ...(save?.won ? ['halved'] : []),
          ...(resistance ? [resistanceText(resistance)] : []),
        ],
        amount: 0 - amount,
        apply: () => amount > 0 && rules.hurt(play, target, { source, amount }, result !== null),
      };
    },
    roll,
  );
  const drained = fates.reduce((sum, { amount = 0 }) => sum - amount, 0);
  if (drains && drained > 0 && source.by !== null)
    work(play, following(source), [{ kind: 'heal', amount: String(drained) }], [source.by]);
}

function regain(
  { play }: Doing,
  { id: creature, sheet }: Bearer,
  to: number,
): Pick<Outcome, 'result' | 'apply'> {
  return {
    result: { from: sheet.hp, to, health: healthWord({ hp: to, maxHp: sheet.maxHp, dead: false }) },
    apply: () => play.record<AbilityEvent>({ type: 'hp-regained', creature, hp: to }),
  };
}

function heal(doing: Doing, working: WorkingOf<'heal'>): void {
  const roll = rollOf(doing, working);
  settle(
    doing,
    (target) => {
      const { hp, maxHp } = target.sheet;
      // The GM may have set its HP above the maximum, and healing takes none away.
      const to = Math.max(hp, Math.min(maxHp, hp + roll.total));
      return {
        words: `is healed by ${roll.total}`,
        amount: roll.total,
        ...regain(doing, target, to),
      };
    },
    roll,
  );
}

/** One of the game's own goes by its name, and is that condition. */
export function conditionNamed(
  rules: Pick<AbilityRules, 'choices' | 'conditionOf'>,
  name: string,
  lasting: Lasting,
): [id: string, effect: AnyEffect] {
  const [listedAs] =
    Object.entries(rules.choices.conditions).find(
      ([id, each]) => id !== 'other' && sameWord(each.name, name),
    ) ?? [];
  if (listedAs) return rules.conditionOf(listedAs, lasting);
  const effect = { kind: 'condition', name, ...lasting };
  return [`condition-${digest(name.toLowerCase())}`, effect];
}

type Lingering = WorkingOf<'condition' | 'modifier' | 'resist'>;

function effectOf(
  doing: Doing,
  working: Lingering,
): [id: string, effect: AnyEffect, words: string] {
  const { play, rules, source } = doing;
  const { rounds } = working;
  const until = rounds === undefined ? null : play.game.world.clock + rounds * rules.round;
  // Its bearer's sheet and cards show the name.
  const name = play.game.creatures[source.by ?? '']?.hidden ? UNSEEN : source.name;
  const idOf = (what: string): string =>
    `${working.kind}-${digest(`${name} ${what}`.toLowerCase())}`;
  switch (working.kind) {
    case 'condition': {
      const { art, eachRound, losesTurns } = working;
      const called = veiled(doing, working.name, 'Afflicted');
      const lasting = {
        until,
        ...(art && { art }),
        ...(eachRound?.[0] && { eachRound }),
        ...(losesTurns && { losesTurns }),
      };
      return [...conditionNamed(rules, called, lasting), `is ${called.toLowerCase()}`];
    }
    case 'modifier': {
      const { kind, on, amount } = working;
      const effect = { kind, name, on, amount, until };
      // Only their amounts tell the modifiers of two hidden creatures apart.
      const id = idOf(name === UNSEEN ? `${on} ${amount}` : on);
      return [id, effect, `has ${signed(amount)} to ${rules.terms.modifiers[on] ?? on}`];
    }
    case 'resist': {
      const { kind, times } = working;
      const of = sortShown(doing, working.of);
      const effect = { kind, name, of, times, until };
      return [idOf(of), effect, `takes ${SHARE_TAKEN[times]} damage from ${of}`];
    }
  }
}

/** A creature's ability does not cut a condition short, and its modifier replaces one of that name. */
function renew(
  { play, source }: Doing,
  { id, sheet }: Bearer,
  key: string,
  effect: AnyEffect,
): void {
  if ('on' in effect && 'name' in effect && effect.name !== UNSEEN) {
    const { on, name } = effect;
    const same = listed(sheet.effects).find(
      ([, old]) => 'on' in old && old.on === on && 'name' in old && old.name === name,
    );
    setEffect(play, id, same?.[0] ?? key, effect);
    return;
  }
  const old = source.by === null ? undefined : sheet.effects[key];
  if (!old || (old.until ?? Infinity) <= (effect.until ?? Infinity))
    setEffect(play, id, key, effect);
}

function linger(doing: Doing, working: Lingering): void {
  const { play, rules } = doing;
  const [id, effect, words] = effectOf(doing, working);
  const mostHd = ('mostHd' in working && working.mostHd) || Infinity;
  settle(doing, (target) => {
    if ((rules.hitDiceOf?.(target.sheet, play.game.world) ?? 0) > mostHd)
      return { words: 'is too strong for it' };
    const save = 'save' in working && working.save && rules.rollSave(play, target, working.save);
    if (save && save.won) return { save, words: 'resists' };
    return { ...(save && { save }), words, apply: () => renew(doing, target, id, effect) };
  });
}

function cure(doing: Doing, { names }: WorkingOf<'cure'>): void {
  settle(doing, ({ id: creature, sheet }) => {
    const ills = listed(sheet.effects)
      .map(([id, effect]) => ({ id, name: doing.rules.lookOf(effect).name.toLowerCase() }))
      .filter(({ name }) => names.some((each) => sameWord(each, name)));
    return {
      words: ills[0]
        ? `is no longer ${inWords(ills.map(({ name }) => name))}`
        : 'had nothing to cure',
      apply: () => ills.forEach(({ id }) => endEffect(doing.play, creature, id)),
    };
  });
}

/** What is summoned cannot summon, so that no chain of them is endless. */
function barren<Sheet>(blueprint: Blueprint<Sheet>): Blueprint<Sheet> {
  const isKept = (value: unknown): boolean => (value as Partial<Working> | null)?.kind !== 'summon';
  // An ability that did nothing else would still be announced.
  const isLeft = (value: unknown): boolean => {
    const { does } = (value ?? {}) as Partial<Ability>;
    return isKept(value) && (!does?.[0] || does.some(isKept));
  };
  const sheet = JSON.parse(
    JSON.stringify(blueprint.sheet, (_, value: unknown) =>
      Array.isArray(value) ? value.filter(isLeft) : value,
    ),
  ) as Sheet;
  return { ...blueprint, sheet };
}

function summon(doing: Doing, { monster, count: formula }: WorkingOf<'summon'>): void {
  const { play, rules, source } = doing;
  const { world, creatures } = play.game;
  const user = creatures[source.by ?? ''];
  if (!user) return;
  const bestiary = rules.bestiary(world);
  const kind =
    bestiary.find(({ id }) => id === monster) ??
    bestiary.find(({ name }) => sameWord(name, monster));
  const roll = rollDamage(formula, `(${formula})`, play.diceOf(user.id, 'check'));
  // A full scene would refuse them, and with them the GM's step to the next turn.
  const room = LIMITS.creaturesInScene - Object.keys(creatures).length;
  const count = kind ? Math.min(Math.floor(roll.total), ABILITY_LIMITS.summoned, room) : 0;
  const words =
    kind && count > 0
      ? `summons ${kind.alias ?? kind.name} × ${count}`
      : 'calls, and nothing comes';
  settle({ ...doing, targets: [user] }, () => ({ words }));
  if (kind && count > 0) play.bring(barren(kind), { count, follows: user.id, dazed: true });
}

function isOpenTo(working: Working, { sheet, benched }: Creature<Bearer['sheet']>): boolean {
  if (benched) return false;
  if (working.kind === 'raise') return sheet.dead;
  if (working.kind === 'heal' && sheet.hp >= sheet.maxHp && !working.bonuses) return false;
  return !sheet.dead && (sheet.hp > 0 || working.fallen === true);
}

/** The rest wait beneath whatever the first sets off, and find their targets as that leaves them. */
export function resumeWorking(play: AbilityPlay, rules: AbilityRules, frame: WorkingFrame): void {
  const { source, does, targets: ids } = frame;
  const [working, ...rest] = does;
  if (!working) return;
  work(play, following(source), rest, ids);
  const aimedAt = ids.flatMap((id: CreatureId) => play.game.creatures[id] ?? []);
  const targets = aimedAt.filter((target) => isOpenTo(working, target));
  const doing = { play, rules, source, targets };
  if (working.kind === 'summon') summon(doing, working);
  else if (targets.length === 0 && source.cast)
    settle({ ...doing, targets: aimedAt }, () => ({ words: 'is untouched' }));
  else if (targets.length === 0) return;
  else if (working.kind === 'damage') damage(doing, working);
  else if (working.kind === 'heal') heal(doing, working);
  else if (working.kind === 'cure') cure(doing, working);
  else if (working.kind === 'raise')
    settle(doing, (target) => ({ words: 'lives again', ...regain(doing, target, 1) }));
  else linger(doing, working);
}
