import { signed } from '@dodeca/adventuring/public';
import { type Ability, ABILITY_NAMES } from '../creatures/abilities.ts';
import { CONDITIONS } from '../effects/conditions.ts';
import type { Purpose } from '../effects/effect.ts';
import { ROUND, spanText } from '../time/clock.ts';
import { type Share, shareOf, type Spell } from './spell.ts';

export const PURPOSE_WORDS: Record<Purpose, string> = {
  rolls: 'on all rolls but damage',
  attack: 'to hit',
  defence: 'AC',
  damage: 'weapon damage',
  save: 'on saves',
};

function whom({ target, most }: Spell): string {
  if (target === 'none') return '';
  if (target === 'self') return 'The caster: ';
  return most === 1 ? `One ${target}: ` : `Up to ${most} ${target}s: `;
}

const saving = (save: Ability | null, result: string): string =>
  save ? `, ${ABILITY_NAMES[save]} save ${result}` : '';

export const lasting = (rounds: number | null): string =>
  rounds === null ? 'until it is ended' : `for ${spanText(rounds * ROUND)}`;

function working({ does }: Spell, amount: (share: Share) => string): string {
  switch (does.kind) {
    case 'damage':
      return `${amount(does.dice)} damage${saving(does.save, 'for half')}`;
    case 'healing':
      return `heals ${amount(does.dice)}`;
    case 'condition': {
      const limit = does.mostHd === null ? '' : ` if of ${does.mostHd} HD or fewer`;
      const name = CONDITIONS[does.condition].name.toLowerCase();
      return `${name} ${lasting(does.rounds)}${limit}${saving(does.save, 'to resist')}`;
    }
    case 'modifier': {
      const change = `${signed(does.amount)} ${PURPOSE_WORDS[does.on]}`;
      return `${change} ${lasting(does.rounds)}${saving(does.save, 'to resist')}`;
    }
    case 'cure':
      return `no longer ${does.conditions.map((id) => CONDITIONS[id].name.toLowerCase()).join(', ')}`;
    case 'raising':
      return 'back from the dead with 1 HP';
    case 'judgement':
      return 'the GM says what happens';
  }
}

/**
 * Such as "Up to 6 foes: all MD damage, Dexterity save for half". Given the caster's MD, and any
 * modifier on each die, it names the dice.
 */
export function describeSpell(spell: Spell, md?: number, perDie = 0): string {
  const amount = (share: Share): string => {
    if (md === undefined) return `${share} MD`;
    const count = shareOf(share, md);
    return `${count}d6${signed(count * perDie)}`;
  };
  const line = whom(spell) + working(spell, amount);
  return line.charAt(0).toUpperCase() + line.slice(1);
}
