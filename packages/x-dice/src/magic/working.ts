import { endEffect, setEffect, signed } from '@dodeca/adventuring/public';
import type { Creature } from '@dodeca/engine';
import { inWords } from '@dodeca/protocol';
import { comeIntoTheOpen } from '../combat/strike.ts';
import { markOf } from '../combat/turns.ts';
import type { Hero, Sheet } from '../creatures/sheet.ts';
import { type DamageEvent, land } from '../damage/feature.ts';
import { woundOf } from '../damage/wound.ts';
import { CONDITIONS } from '../effects/conditions.ts';
import { inflict } from '../effects/feature.ts';
import { beFound } from '../exploring/hiding.ts';
import type { XDicePlay } from '../play.ts';
import { onEachDie, type PoolRoll, rollPool } from '../rolls/pool-roll.ts';
import { diceOf } from '../rolls/pools.ts';
import { rollSave } from '../rolls/save.ts';
import { PURPOSE_WORDS } from '../spells/describe.ts';
import { shareOf, type Spell } from '../spells/spell.ts';
import type { ListedSpell } from '../tables/tables.ts';
import { ROUND } from '../time/clock.ts';
import { powerFor } from './caster.ts';
import type { Fate, SpellCast } from './spell-card.ts';

// What a spell does, once it has been paid for.

export interface Casting {
  caster: Creature<Sheet>;
  hero: Hero;
  spell: ListedSpell;
  targets: Creature<Sheet>[];
  paid: string;
}

/** A target's fate, and the change that is made once the card is out. */
interface Outcome extends Partial<Omit<Fate, 'creature'>> {
  apply?(): void;
}

function rollFor(play: XDicePlay, { caster, hero, spell }: Casting): PoolRoll | null {
  if (!('dice' in spell.does)) return null;
  const { md, perDie } = powerFor(hero, spell, play.game.world);
  const count = shareOf(spell.does.dice, md);
  const dice = play.diceOf(caster.id, spell.does.kind === 'damage' ? 'damage' : 'healing');
  return rollPool(count, [onEachDie('wisdom', perDie, count)], dice);
}

function outcomeFor(
  play: XDicePlay,
  spell: Spell,
  target: Creature<Sheet>,
  amount: number,
): Outcome {
  const { does } = spell;
  const { world } = play.game;
  const creature = target.id;
  if (does.kind === 'condition' && diceOf(target.sheet, 'hd', world) > (does.mostHd ?? Infinity)) {
    return { words: 'is too strong for it' };
  }
  const save = 'save' in does && does.save ? rollSave(play, target, does.save) : null;
  const until = 'rounds' in does && does.rounds !== null ? world.clock + does.rounds * ROUND : null;
  switch (does.kind) {
    case 'damage':
    case 'healing': {
      const dealt = save?.made ? Math.floor(amount / 2) : amount;
      const wound = woundOf(target, does.kind === 'damage' ? dealt : -amount);
      return { save, wound, apply: () => land(play, wound) };
    }
    case 'condition': {
      if (save?.made) return { save, words: 'resists' };
      const words = `is ${CONDITIONS[does.condition].name.toLowerCase()}`;
      return { save, words, apply: () => inflict(play, creature, does.condition, { until }) };
    }
    case 'modifier': {
      if (save?.made) return { save, words: 'resists' };
      const effect = {
        kind: 'modifier',
        name: spell.name,
        amount: does.amount,
        on: does.on,
        until,
      } as const;
      return {
        save,
        words: `has ${signed(does.amount)} ${PURPOSE_WORDS[does.on]}`,
        apply: () => setEffect(play, creature, `spell-${spell.id}`, effect),
      };
    }
    case 'cure': {
      const ills = does.conditions.filter((id) => target.sheet.effects[id]);
      const names = inWords(ills.map((id) => CONDITIONS[id].name.toLowerCase()));
      return {
        words: ills.length > 0 ? `is no longer ${names}` : 'had nothing to cure',
        apply: () => ills.forEach((id) => endEffect(play, creature, id)),
      };
    }
    case 'raising':
      return {
        words: 'lives again',
        apply: () => play.record<DamageEvent>({ type: 'hp-changed', creature, hp: 1, dead: false }),
      };
    case 'judgement':
      return { words: spell.target === 'self' ? null : 'is a target' };
  }
}

export function work(play: XDicePlay, casting: Casting): void {
  const { caster, spell, paid } = casting;
  const roll = rollFor(play, casting);
  const outcomes = (spell.target === 'self' ? [caster] : casting.targets).map((target) => ({
    creature: target.id,
    ...outcomeFor(play, spell, target, Math.max(0, roll?.total ?? 0)),
  }));
  if (spell.target === 'foe') {
    comeIntoTheOpen(play, caster);
    for (const target of casting.targets) beFound(play, target);
  }
  play.record<SpellCast>({
    type: 'spell-cast',
    caster: caster.id,
    name: spell.name,
    paid,
    text: spell.does.kind === 'judgement' ? spell.text : null,
    roll,
    heals: spell.does.kind === 'healing',
    fates: outcomes.map(({ creature, save = null, wound = null, words = null }) => ({
      creature,
      save,
      wound,
      words,
    })),
    mark: markOf(play, caster),
  });
  for (const outcome of outcomes) outcome.apply?.();
}
