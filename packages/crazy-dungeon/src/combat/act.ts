import { type GearEvent, queueStrikes, setGifts, spendUse } from '@dodeca/adventuring';
import { countOf, wielding } from '@dodeca/adventuring/public';
import { type Creature, refuse, type Turn } from '@dodeca/engine';
import type { Sheet } from '../creatures/sheet.ts';
import { landDamage } from '../damage/damage.ts';
import { payCast } from '../magic/casting.ts';
import type { DungeonPlay } from '../play.ts';
import { WRAVE_CLAW } from '../rule-numbers.ts';
import { type Attack, keyOf } from './attack.ts';
import type { CombatEvent } from './events.ts';
import type { StrikeFrame } from './frames.ts';
import { PHASE_OF_CLASS } from './phases.ts';
import { strikeAt } from './strike-at.ts';

function pay(play: DungeonPlay, actor: Creature<Sheet>, attack: Attack): void {
  const { id: creature, sheet } = actor;
  const { price } = attack;
  if (!price || sheet.kind === 'monster') return;
  switch (price.kind) {
    case 'ammunition': {
      const left = Math.max(0, countOf(sheet.items, price.item) - price.count);
      play.record<GearEvent>({ type: 'item-spent', creature, item: price.item, left });
      return;
    }
    case 'cast':
      payCast(play, { ...actor, sheet });
      return;
    case 'blood': {
      const used = Math.min(WRAVE_CLAW.casts, sheet.clawsUsed + 1);
      play.record<CombatEvent>({ type: 'claw-spent', creature, used });
      // It lands with no frame, since not even the Armor spell lessens it.
      const cause = { kind: 'blood', phase: PHASE_OF_CLASS[attack.class] } as const;
      landDamage(play, { creature, amount: WRAVE_CLAW.hp, cause });
    }
  }
}

export function attackWith(
  play: DungeonPlay,
  { actor, targets }: Turn<Sheet>,
  attack: Attack,
): void {
  const [first, ...others] = targets;
  if (!first) refuse(`Choose a target for ${actor.name}.`);
  pay(play, actor, attack);
  spendUse(play, actor.id, keyOf(attack), attack.traits ?? {});
  const sheet = wielding(actor.sheet, attack);
  if (sheet !== actor.sheet) setGifts(play, actor.id, { wields: attack.item ?? null });
  const [attacker, ids] = [actor.id, targets.map(({ id }) => id)];
  if (attack.traits) queueStrikes(play, { attacker, attack }, attack.traits, ids);
  else
    for (const { id } of others.reverse())
      play.push<StrikeFrame>({ type: 'strike', attacker, target: id, attack });
  // As the actor stood before paying, so that it rolls what the option showed.
  strikeAt(play, { ...actor, sheet }, first, attack);
}

export function improvise(play: DungeonPlay, { actor, words }: Turn<Sheet>): void {
  play.record<CombatEvent>({ type: 'improvised', creature: actor.id, words });
}
