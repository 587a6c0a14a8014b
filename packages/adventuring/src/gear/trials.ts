// An unidentified item works, though what a hero is offered comes from its face alone.
import type { Creature } from '@dodeca/engine';
import { isMember } from '@dodeca/protocol';
import type { Offer, RuleTypes } from '../assembly/feature.ts';
import { trialId } from './chores.ts';
import { Hands } from './hands.ts';
import type { Kit } from './kit.ts';
import { nameOf } from './labels.ts';
import { isOwn, type Laden, lotsInUse, seenSheet } from './pack.ts';
import { type WithGear, withKit } from './play.ts';
import { parting } from './prospects.ts';
import { quickOption } from './quick-things.ts';
import { stacksOf } from './stacks.ts';
import { healBy } from './using.ts';

type Actor = Creature<WithGear['sheet']>;

/** For an item that has nothing else to offer. */
function tryOut(hands: Hands, stack: string, target: Actor): void {
  const lot = hands.held(stack);
  const [what, heals] = [nameOf(hands.kit, lot), isOwn(lot) && lot.item.heals];
  if (heals && isMember(target) && !target.sheet.dead) {
    hands.keep(parting(hands.holder, stack, 1, 'turn').after);
    healBy(hands, what, heals, target.id);
  } else hands.tell(`use ${what}`, { did: 'fail', reason: 'Nothing seems to happen.' });
}

/** Every unidentified item can be tried on a friend or a foe, whatever it is. */
export function trials(kit: Kit, { sheet }: Actor, asTurn: boolean): Offer<WithGear>[] {
  if (sheet.kind !== 'hero' || sheet.particulars.length === 0) return [];
  return stacksOf(lotsInUse(sheet.particulars)).flatMap(({ id, lot }) => {
    if (!isOwn(lot) || !lot.item.face) return [];
    return (['friend', 'foe'] as const).map((whom): Offer<WithGear> => ({
      option: {
        ...quickOption(kit, 'Try', lot, `${nameOf(kit, lot)} on a ${whom}`),
        // A plan goes on to name its target.
        ...(asTurn && { name: `Try ${nameOf(kit, lot)}` }),
        id: trialId(whom, id),
        summary: 'Nobody knows what it does, if anything',
        takes: 'target',
        ...(whom === 'friend' && { friendly: true }),
        ...(!asTurn && { phase: null }),
      },
      tries: lot.item.id,
      act(play, { actor, targets }) {
        const hands = new Hands(withKit(play, kit), actor.id, asTurn ? 'turn' : 'command');
        tryOut(hands, id, targets[0] ?? actor);
      },
    }));
  });
}

/** The offers that a creature seems to have, each carried out by the rule that it truly has. */
export function behindFaces<S extends RuleTypes & { sheet: Laden }>(
  creature: Creature<S['sheet']>,
  offersTo: (creature: Creature<S['sheet']>) => Offer<S>[],
): Offer<S>[] {
  const [offers, sheet] = [offersTo(creature), seenSheet(creature.sheet)];
  if (sheet === creature.sheet) return offers;
  return offersTo({ ...creature, sheet }).map((seen) => {
    const real = offers.find(({ option, item }) =>
      seen.tries
        ? item === seen.tries && option.barred === null
        : option.id === seen.option.id && (option.barred === null || seen.option.barred !== null),
    );
    return real ? { ...seen, act: (play, turn) => real.act(play, turn) } : seen;
  });
}
