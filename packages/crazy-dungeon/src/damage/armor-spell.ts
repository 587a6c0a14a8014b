import { canSee, type Creature, type Lens, type Question, type Reply } from '@dodeca/engine';
import { figure, type Habit, isOnSameSide, type PromptOption } from '@dodeca/protocol';
import type { CombatEvent } from '../combat/events.ts';
import type { Hero, Sheet } from '../creatures/sheet.ts';
import { payCast } from '../magic/casting.ts';
import { barToCasting, castCost, timesLearned } from '../magic/casts.ts';
import type { DungeonGame, DungeonPlay } from '../play.ts';
import { ARMOR_SPELL } from '../rule-numbers.ts';
import { SPELLS } from '../talents/spells.ts';
import { damageCard } from './card.ts';
import { type ArmorFrame, type Damage, type DamageFrame, kills, landDamage } from './damage.ts';
import { answerOf, canReact, CAST, KEEP, standingAnswers } from './reactions.ts';

export const ARMOR_HABIT = 'armor';

export function armorHabits({ sheet }: Creature<Sheet>): Habit[] {
  const times = sheet.kind === 'hero' ? timesLearned(sheet, 'armor') : 0;
  if (times === 0) return [];
  const [who, whom] = times > 1 ? ['one of us is', 'us'] : ['I am', 'me'];
  const answers = standingAnswers(`Only if it saves ${whom}`);
  return [{ id: ARMOR_HABIT, label: `If ${who} hurt, cast Armor`, art: SPELLS.armor.art, answers }];
}

function reaches({ fight }: DungeonGame, caster: Creature<Hero>, victim: Creature<Sheet>): boolean {
  const times = timesLearned(caster.sheet, 'armor');
  if (caster.id === victim.id) return times > 0;
  if (times < 2 || victim.benched) return false;
  if (!isOnSameSide(caster, victim) || !canSee(caster, victim)) return false;
  return !fight?.combatants[victim.id] || fight.combatants[caster.id] !== undefined;
}

/** Who may yet cast Armor against this damage, to some purpose. The victim comes first. */
function armorCasters(game: DungeonGame, damage: DamageFrame): Creature<Hero>[] {
  const { creature, amount, cause, shieldedBy = [], declined = [] } = damage;
  const victim = game.creatures[creature];
  if (!victim || victim.sheet.dead || amount === 0 || kills(cause, victim.sheet)) return [];
  const place = ({ id }: Creature<Hero>): string => (id === creature ? '' : id);
  return Object.values(game.creatures)
    .filter(canReact)
    .filter((caster) => reaches(game, caster, victim) && barToCasting(caster.sheet) === null)
    .filter(({ id }) => !shieldedBy.includes(id) && !declined.includes(id))
    .sort((a, b) => (place(a) < place(b) ? -1 : 1));
}

export const mayBeShielded = (game: DungeonGame, damage: DamageFrame): boolean =>
  armorCasters(game, damage).some((caster) => answerOf(caster, ARMOR_HABIT) !== 'never');

export const afterArmorSpell = (amount: number): number => Math.max(0, amount - ARMOR_SPELL);

function castArmor(play: DungeonPlay, caster: Creature<Hero>, damage: DamageFrame): void {
  const { creature, amount, shieldedBy = [] } = damage;
  payCast(play, caster);
  play.record<CombatEvent>({ type: 'armor-cast', caster: caster.id, creature });
  play.push<DamageFrame>({
    ...damage,
    amount: afterArmorSpell(amount),
    shieldedBy: [...shieldedBy, caster.id],
  });
}

/** Standing answers go first, so that nobody is asked about damage that they would have stopped. */
export function resumeDamage(play: DungeonPlay, damage: DamageFrame): void {
  const casters = armorCasters(play.game, damage);
  const answering = (answer: string): Creature<Hero>[] =>
    casters.filter((caster) => answerOf(caster, ARMOR_HABIT) === answer);

  const savers = answering('saves');
  const hp = play.game.creatures[damage.creature]?.sheet.hp ?? 0;
  const saved = hp > 0 && damage.amount >= hp && damage.amount - ARMOR_SPELL * savers.length < hp;
  const willing = answering('always')[0] ?? (saved ? savers[0] : undefined);
  const [asked] = answering('ask');
  if (willing) castArmor(play, willing, damage);
  else if (asked) play.push<ArmorFrame>({ type: 'armor-offer', caster: asked.id, damage });
  else landDamage(play, damage);
}

/** Undefined once the caster can no longer cast it, or the victim has gone. */
const offeredTo = (game: DungeonGame, frame: ArmorFrame): Creature<Hero> | undefined =>
  armorCasters(game, frame.damage).find(({ id }) => id === frame.caster);

export function resumeArmorOffer(play: DungeonPlay, frame: ArmorFrame, reply: Reply | null): void {
  const { damage } = frame;
  const caster = offeredTo(play.game, frame);
  if (caster && reply?.option === CAST) castArmor(play, caster, damage);
  else play.push<DamageFrame>({ ...damage, declined: [...(damage.declined ?? []), frame.caster] });
}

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
