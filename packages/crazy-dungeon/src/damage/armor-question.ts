import type { Lens, Question } from '@dodeca/engine';
import { figure, type PromptOption } from '@dodeca/protocol';
import { castCost } from '../magic/casts.ts';
import type { DungeonGame } from '../play.ts';
import { SPELLS } from '../talents/spells.ts';
import { afterArmorSpell, ARMOR_HABIT, offeredTo } from './armor-spell.ts';
import { damageCard } from './card.ts';
import type { ArmorFrame, Damage } from './damage.ts';
import { CAST, KEEP } from './reactions.ts';

function whatHurts({ cause }: Damage, lens: Lens): string {
  switch (cause.kind) {
    case 'hit':
      return `${lens.who(cause.strike.attacker)?.name ?? 'Something unseen'} hits`;
    case 'spell':
      return `${lens.who(cause.caster) ? cause.name : 'Something unseen'} hurts`;
    case 'ability':
      return `${cause.by === null || lens.who(cause.by) ? cause.name : 'Something unseen'} hurts`;
    case 'backlash':
      return 'Backlash hurts';
    case 'blood':
    case 'gm':
      return 'Something hurts';
  }
}

export function armorQuestions(game: DungeonGame, frame: ArmorFrame, lens: Lens): Question[] {
  const { damage } = frame;
  const { creature, amount } = damage;
  const [caster, victim] = [offeredTo(game, frame), game.creatures[creature]];
  if (!caster || !victim) return [];

  const { hp } = victim.sheet;
  const outcome = (taken: number): Pick<PromptOption, 'outcome'> => {
    if (!lens.reads(creature)) return {};
    const change = taken === 0 ? figure(hp) : `${figure(hp)} → ${figure(hp - taken)}`;
    return { outcome: `${change} HP${hp > 0 && taken >= hp ? ', down' : ''}` };
  };
  const name = lens.who(creature)?.name ?? 'someone';
  const own = caster.id === creature;
  const lessened = afterArmorSpell(amount);
  const card = damageCard(damage, lens);
  return [
    {
      topic: `armor-${creature}`,
      creature: caster.id,
      habit: ARMOR_HABIT,
      title: own ? 'Cast Armor?' : `Cast Armor on ${name}?`,
      text: `${whatHurts(damage, lens)} ${own && !lens.gm ? 'you' : name} for ${amount}.`,
      ...(card && { card }),
      options: [
        {
          id: CAST,
          label: `Cast Armor, ${own ? 'take' : `${name} takes`} ${lessened || 'none'}`,
          detail: castCost(caster.sheet) ?? '',
          creature: null,
          art: SPELLS.armor.art,
          ...outcome(lessened),
        },
        {
          id: KEEP,
          label: `${own ? 'Take' : `${name} takes`} ${amount > 1 ? 'all ' : ''}${amount}`,
          detail: 'Keep the cast',
          creature: null,
          art: 'broken-heart',
          ...outcome(amount),
        },
      ],
      fallback: KEEP,
    },
  ];
}
