import { type Creature, refuse, type Turn } from '@dodeca/engine';
import type { Sheet } from '../creatures/sheet.ts';
import { hasType } from '../creatures/traits.ts';
import { rollDamage } from '../damage/damage-roll.ts';
import { countOf } from '../gear/items.ts';
import type { DungeonPlay } from '../play.ts';
import { type Attack, OTHER } from './attack.ts';
import { attacksOf } from './options.ts';
import { hits, rollStrike } from './strike.ts';

const BACKLASH = '1d4-2';

function spend(play: DungeonPlay, { id, sheet }: Creature<Sheet>, { spends }: Attack): void {
  if (!spends || sheet.kind === 'monster') return;
  const left = countOf(sheet.items, spends) - 1;
  play.record({ type: 'item-spent', creature: id, item: spends, left });
}

function strikeAt(
  play: DungeonPlay,
  actor: Creature<Sheet>,
  target: Creature<Sheet>,
  attack: Attack,
): void {
  const strike = rollStrike(actor, target, attack, play.dice, play.game.world.options);
  if (!hits(strike)) {
    play.record({ type: 'missed', strike });
    return;
  }
  const formula = (hasType(target.sheet, 'undead') ? attack.againstUndead : null) ?? attack.damage;
  const roll = rollDamage(formula, attack.name, play.dice, attack.bonus);

  // Pushed before the hit, so that it lands after it.
  if (attack.backlash && roll.dice.every(({ face, sides }) => face === sides)) {
    const backlash = rollDamage(BACKLASH, 'Backlash', play.dice);
    const cause = { kind: 'backlash', phase: strike.phase, roll: backlash } as const;
    play.push({ type: 'damage', creature: actor.id, amount: backlash.total, cause });
  }
  const amount = Math.max(0, roll.total - (strike.armor?.stops ?? 0));
  play.push({ type: 'damage', creature: target.id, amount, cause: { kind: 'hit', strike, roll } });
}

export function act(play: DungeonPlay, { actor, action, targets, words }: Turn<Sheet>): void {
  if (action === OTHER) {
    play.record({ type: 'improvised', creature: actor.id, words });
    return;
  }
  const attack = attacksOf(actor.sheet, play.game.world.options).find(({ id }) => id === action);
  const [target] = targets;
  if (!attack || !target) refuse(`${actor.name} cannot do that.`);
  spend(play, actor, attack);
  strikeAt(play, actor, target, attack);
}
