// Using one ability: by choice, or because something has set it off.
import { byName } from '@dodeca/engine';
import { type CreatureId, isOnSameSide, opposes } from '@dodeca/protocol';
import type { GameOf } from '../assembly/feature.ts';
import { footing } from '../vitals.ts';
import type { Ability, Working } from './ability.ts';
import { type AbilityEvent, setGifts } from './events.ts';
import { type Held, heldFor, usesLeft } from './held.ts';
import { type AbilityPlay, type Bearer, type Source, type WithAbilities, work } from './rules.ts';
import { spendUse } from './spending.ts';

/** Those whom the party sees come first, so that their dice never depend on the others'. */
export const combatantsIn = ({ fight, creatures }: GameOf<WithAbilities>): Bearer[] =>
  Object.keys(fight?.combatants ?? {})
    .flatMap((id) => creatures[id] ?? [])
    .sort((a, b) => Number(a.hidden) - Number(b.hidden) || byName(a, b));

function targetsOf(
  play: AbilityPlay,
  user: Bearer,
  { to }: Ability,
  others: CreatureId[],
): CreatureId[] {
  if (to === 'self') return [user.id];
  if (to === 'other') return others;
  const fits = to === 'foes' ? opposes : isOnSameSide;
  const fighting = user.id in (play.game.fight?.combatants ?? {});
  const near = fighting ? combatantsIn(play.game) : Object.values(play.game.creatures).sort(byName);
  // What it did to one who is hidden could show in a drain or a burst, and tell of them.
  return near.flatMap((each) =>
    fits(each, user) && (!each.hidden || each.id === user.id) ? each.id : [],
  );
}

/** `others` are the chosen targets, or the other party to a hit. */
export function useAbility(
  play: AbilityPlay,
  user: Bearer,
  { key, ability, item }: Held,
  others: CreatureId[],
  mark?: string,
): void {
  const { name, does, text = '' } = ability;
  const marked = mark ? { mark } : {};
  spendUse(play, user.id, key, ability);
  if (does.length === 0)
    play.record<AbilityEvent>({
      type: 'ability-invoked',
      creature: user.id,
      name,
      text,
      ...(item?.face && { secret: true }),
      ...marked,
    });
  work(play, { by: user.id, name, ...marked }, does, targetsOf(play, user, ability, others));
}

/** An ability that something has set off, and that has yet to happen. */
export interface SetOffFrame {
  type: 'set-off';
  creature: CreatureId;
  when: Ability['when'];
  key: string;
  other: CreatureId | null;
}

export function setOff(
  play: AbilityPlay,
  when: Ability['when'],
  creature: CreatureId,
  other: CreatureId | null,
): void {
  const sheet = play.game.creatures[creature]?.sheet;
  for (const { key } of sheet ? heldFor(sheet, when).reverse() : [])
    play.push<SetOffFrame>({ type: 'set-off', creature, when, key, other });
}

/** Nothing but the GM's order makes one who lies hidden do more than this. */
const isPrivate = ({ to, does }: Ability): boolean =>
  to === 'self' && does.every(({ kind }) => kind !== 'summon');

export function resumeSetOff(play: AbilityPlay, { creature, when, key, other }: SetOffFrame): void {
  const user = play.game.creatures[creature];
  const held = user && heldFor(user.sheet, when).find((each) => each.key === key);
  if (!held || usesLeft(user.sheet, key, held.ability) === 0) return;
  if (user.hidden && other === null && !isPrivate(held.ability)) return;
  if (when === 'falls' || (user.sheet.hp > 0 && footing(user.sheet) === 'standing'))
    useAbility(play, user, held, other === null ? [] : [other]);
}

/** Call it before the hit's damage is pushed or dealt, since all of this comes after that. */
export function afterHit(
  play: AbilityPlay,
  source: Source & { by: CreatureId },
  target: CreatureId,
  onHit: Working[] = [],
): void {
  setOff(play, 'is-hit', target, source.by);
  setOff(play, 'hits', source.by, target);
  work(play, source, onHit, [target]);
}

/** Once a round at most, or two that rise again could fell each other for ever. */
export function afterFall(play: AbilityPlay, creature: CreatureId, by: CreatureId | null): void {
  const { creatures, world } = play.game;
  const sheet = creatures[creature]?.sheet;
  if (!sheet || heldFor(sheet, 'falls').length === 0 || sheet.fellAt === world.clock) return;
  setGifts(play, creature, { fellAt: world.clock });
  setOff(play, 'falls', creature, by);
}
