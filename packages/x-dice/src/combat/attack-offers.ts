import { queueStrikes, spendUse } from '@dodeca/adventuring';
import { describeTraits, mostTargets, priceOfUse } from '@dodeca/adventuring/public';
import type { Creature } from '@dodeca/engine';
import { type ActionOption, counted } from '@dodeca/protocol';
import { ABILITY_TERMS } from '../abilities/terms.ts';
import type { Sheet } from '../creatures/sheet.ts';
import { hasClass } from '../creatures/traits.ts';
import type { Offer } from '../play.ts';
import { poolText } from '../rolls/pool-roll.ts';
import { diceOf } from '../rolls/pools.ts';
import type { World } from '../world.ts';
import {
  type Attack,
  attacksOf,
  bashesUpTo,
  FISTS,
  harmOf,
  harmText,
  toHitText,
} from './attack.ts';
import { rainBlows } from './flurry.ts';
import { phaseOf } from './initiative.ts';
import { strike } from './strike.ts';
import { barToTurn } from './turns.ts';

type Actor = Creature<Sheet>;

function optionFor(actor: Actor, attack: Attack, world: World): ActionOption {
  const { id, name, art, ammunition, traits = {} } = attack;
  const { sheet } = actor;
  const out = ammunition?.left === 0 ? `No ${ammunition.item}s left` : null;
  const [use, more, most] = [
    priceOfUse(sheet, id, traits),
    describeTraits(ABILITY_TERMS, traits),
    mostTargets(traits),
  ];
  return {
    id,
    name,
    art,
    phase: phaseOf(actor),
    summary: `Roll ${toHitText(sheet, attack, world)}, deal ${harmText(harmOf(sheet, attack, world))}${traits.of ? ` ${traits.of}` : ''}${more && `. ${more}`}`,
    cost: ammunition?.left
      ? `Uses 1 of your ${counted(ammunition.left, ammunition.item)}`
      : use.cost,
    takes: 'target',
    ...(most > 1 && { most, sweeps: true }),
    ...(traits.strikes && { inTurn: true }),
    barred: barToTurn(sheet, world) ?? out ?? use.barred,
  };
}

export const plainAttack = (actor: Actor, attack: Attack, world: World): Offer => ({
  option: optionFor(actor, attack, world),
  act(play, { targets }) {
    const [ids, { traits = {} }] = [targets.map(({ id }) => id), attack];
    spendUse(play, actor.id, attack.id, traits);
    queueStrikes(play, { attacker: actor.id, attack }, traits, ids);
    if (ids[0]) strike(play, { by: actor.id, target: ids[0], attack });
  },
});

function backstab(actor: Actor, attack: Attack, world: World): Offer {
  const plain = optionFor(actor, attack, world);
  const { unnoticed, invisible } = actor.sheet.effects;
  return {
    option: {
      ...plain,
      id: `backstab-${attack.id}`,
      name: `Backstab (${attack.name})`,
      art: 'backstab',
      summary: `${plain.summary} and ${poolText(diceOf(actor.sheet, 'hd', world))}, from behind`,
      variant: { family: 'backstab', name: 'Backstab', label: attack.name },
      barred: plain.barred ?? ((unnoticed ?? invisible) ? null : 'Hide or Surprise first'),
    },
    act(play, { targets: [target] }) {
      spendUse(play, actor.id, attack.id, attack.traits ?? {});
      if (target) strike(play, { by: actor.id, target: target.id, attack, style: 'Backstab' });
    },
  };
}

function bashHeads(actor: Actor, attack: Attack, world: World): Offer {
  const [hd, upTo] = [diceOf(actor.sheet, 'hd', world), bashesUpTo(actor.sheet, world)];
  const wanted = `foes of ${upTo} HD${upTo > 1 ? ' or fewer' : ''}`;
  const fits = ({ sheet }: Actor): boolean => diceOf(sheet, 'hd', world) <= upTo;
  const plain = optionFor(actor, attack, world);
  return {
    option: {
      ...plain,
      id: `bash-heads-${attack.id}`,
      name: `Bash Heads (${attack.name})`,
      art: 'skull-crack',
      summary: `${hd} attacks, on ${wanted}`,
      cost: plain.cost && `Uses up to ${hd} of your ammunition`,
      most: hd,
      inTurn: true,
      variant: { family: 'bash-heads', name: 'Bash Heads', label: attack.name },
    },
    suits: { fits, wanted },
    act(play, turn) {
      const weak = turn.targets.filter(fits).map(({ id }) => id);
      // The weak may all have fallen since the plan was made, and a stronger foe gets one blow.
      if (weak.length === 0) {
        plainAttack(actor, attack, world).act(play, turn);
        return;
      }
      spendUse(play, actor.id, attack.id, attack.traits ?? {});
      rainBlows(play, actor.id, attack, weak, hd);
    },
  };
}

export function attackOffers(actor: Actor, world: World): Offer[] {
  const arms = attacksOf(actor.sheet);
  const orFists = (some: Attack[]): Attack[] => (some.length > 0 ? some : [FISTS]);
  const blades = hasClass(actor.sheet, 'thief')
    ? orFists(arms.filter(({ reach }) => reach === 'melee'))
    : [];
  return [
    ...arms.map((attack) => plainAttack(actor, attack, world)),
    ...(bashesUpTo(actor.sheet, world) > 0 ? orFists(arms) : []).map((attack) =>
      bashHeads(actor, attack, world),
    ),
    ...blades.map((attack) => backstab(actor, attack, world)),
  ];
}
