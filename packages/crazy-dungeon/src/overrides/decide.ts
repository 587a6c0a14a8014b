import { parseFormula } from '@dodeca/dice';
import { type Creature, refuse } from '@dodeca/engine';
import { monsterAttacks } from '../combat/monster-attacks.ts';
import type { Hero, Sheet } from '../creatures/sheet.ts';
import type { ArmorId } from '../gear/armor.ts';
import { countOf } from '../gear/items.ts';
import { castsOf } from '../magic/casts.ts';
import type { DungeonPlay } from '../play.ts';
import type { OverrideCommand } from './commands.ts';
import type { Override } from './override.ts';
import { type NumberId, NUMBERS, readNumber } from './numbers.ts';

type Subject = Creature<Sheet>;
type SheetCommand = Exclude<
  OverrideCommand,
  { type: 'add-modifier' | 'set-condition' | 'end-effect' }
>;

/** Keeps a card readable and its event small. */
const MOST_DAMAGE_DICE = 12;

const living = ({ name, sheet }: Subject): Sheet =>
  sheet.dead ? refuse(`${name} is dead, and must be brought back to life first.`) : sheet;

const heroOf = ({ name, sheet }: Subject): Hero =>
  sheet.kind === 'hero' ? sheet : refuse(`${name} is a monster, and has no pack.`);

function setNumber({ name, sheet }: Subject, number: NumberId, to: number): Override[] {
  const from =
    readNumber(sheet, number) ??
    refuse(`${name} has no ${NUMBERS[number].name} to set as a number.`);
  if (number === 'hp' && to > sheet.maxHp) {
    refuse(`${name} has at most ${sheet.maxHp} HP. Raise the maximum first.`);
  }
  if (number === 'casts-used' && sheet.kind === 'hero' && to > castsOf(sheet)) {
    refuse(`${name} has only ${castsOf(sheet)} casts between rests.`);
  }
  const change: Override = { kind: 'number', number, from, to };
  if (number !== 'max-hp' || sheet.hp <= to) return [change];
  return [change, { kind: 'number', number: 'hp', from: sheet.hp, to }];
}

function setDamage({ name, sheet }: Subject, id: string, text: string): Override[] {
  if (sheet.kind === 'hero') refuse(`${name}’s damage comes from the weapon.`);
  const attacks = monsterAttacks(sheet);
  const index = attacks.findIndex((attack) => attack.id === id);
  const attack = attacks[index] ?? refuse(`${name} has no such attack.`);
  const parsed = parseFormula(text);
  if (!parsed.ok) refuse(parsed.reason);
  const { formula } = parsed;
  // The dice take stray words for a comment, which would turn "2 dice" into 2 without a sign.
  if (formula.comment)
    refuse(`Damage is a formula alone, such as 2d6+1. Leave out “${formula.comment}”.`);
  if (formula.mostDice > MOST_DAMAGE_DICE)
    refuse(`Damage can roll at most ${MOST_DAMAGE_DICE} dice.`);
  return [{ kind: 'damage', index, attack: attack.name, from: attack.damage, to: formula.text }];
}

/** A suit that the hero lacks comes with the order to wear it. The old one stays in the pack. */
function setArmor(hero: Hero, armor: ArmorId | null): Override[] {
  const lacks = armor !== null && countOf(hero.items, armor) === 0;
  const gift: Override[] = lacks ? [{ kind: 'item', item: armor, from: 0, to: 1 }] : [];
  return armor === hero.armor ? [] : [...gift, { kind: 'armor', armor }];
}

function overridesFor(
  subject: Subject,
  command: Exclude<SheetCommand, { type: 'hurt' }>,
): Override[] {
  switch (command.type) {
    case 'heal': {
      const { hp, maxHp } = living(subject);
      return [{ kind: 'healing', from: hp, to: Math.min(maxHp, hp + command.amount) }];
    }
    case 'set-number':
      return setNumber(subject, command.number, command.value);
    case 'set-damage':
      return setDamage(subject, command.attack, command.damage);
    case 'set-armor':
      return setArmor(heroOf(subject), command.armor);
    case 'set-dead':
      return command.dead === subject.sheet.dead ? [] : [{ kind: 'life', dead: command.dead }];
  }
}

export function decideOverride(play: DungeonPlay, command: SheetCommand): void {
  const { creature } = command;
  const subject = play.creature(creature);
  if (command.type === 'hurt') {
    living(subject);
    play.push({ type: 'damage', creature, amount: command.amount, cause: { kind: 'gm' } });
    return;
  }
  for (const override of overridesFor(subject, command)) {
    if ('from' in override && override.from === override.to) continue;
    play.record({ type: 'overridden', creature, override });
  }
}
