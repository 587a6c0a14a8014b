import {
  clockEndOfFight,
  clockNewRound,
  type StrikesFrame,
  ifKnown,
  tellOwnWords,
} from '@dodeca/adventuring';
import type { Creature } from '@dodeca/engine';
import type { CreatureId, Phase } from '@dodeca/protocol';
import type { Sheet } from '../creatures/sheet.ts';
import { weaponsOf } from '../gear/equipment.ts';
import { tallyTheRouted } from '../levels/tally.ts';
import type { Feature, Offer, XDicePlay } from '../play.ts';
import { poolText } from '../rolls/pool-roll.ts';
import { diceOf } from '../rolls/pools.ts';
import { ROUND } from '../time/clock.ts';
import type { World } from '../world.ts';
import { type Attacked, tellAttack } from './attack-card.ts';
import { strikes } from './strike.ts';
import { attackOffers, plainAttack } from './attack-offers.ts';
import { type Attack, FISTS } from './attack.ts';
import { flurry, type FlurryFrame } from './flurry.ts';
import type { StuntFrame } from './goals.ts';
import {
  type InitiativeRolled,
  phaseOf,
  phasesLedBy,
  rollInitiative,
  tellInitiative,
} from './initiative.ts';
import { type StuntRolled, type StuntUnresisted, tellStunt, tellUnresisted } from './stunt-card.ts';
import { releasePins, stunt, stuntModifiers } from './stunt.ts';
import { barToTurn, benchTheStopped, markOf } from './turns.ts';

export function beginRound(play: XDicePlay): Phase[] {
  clockNewRound(play, ROUND);
  const rolled = rollInitiative(play.dice);
  play.record<InitiativeRolled>(rolled);
  benchTheStopped(play);
  return phasesLedBy(rolled.first);
}

export function endFight(play: XDicePlay, combatants: CreatureId[]): void {
  tallyTheRouted(play, combatants);
  clockEndOfFight(play, ROUND, combatants);
}

type ManoeuvreEvent =
  | StuntRolled
  | StuntUnresisted
  | { type: 'acted-otherwise'; creature: CreatureId; words: string; mark: string };

/** It is listed before spells, and the spare weapons after them. */
export const usualAttack: Feature = {
  options: (actor, world) => attackOffers(actor, world).slice(0, 1),
};

export const attacks: Feature<
  never,
  InitiativeRolled | Attacked,
  FlurryFrame | StrikesFrame<Attack>
> = {
  events: { 'initiative-rolled': { tell: tellInitiative }, attacked: { tell: tellAttack } },
  procedures: { flurry, strikes },
  options: (actor, world) => attackOffers(actor, world).slice(1),
  upkeep: benchTheStopped,
};

function stuntOffer(actor: Creature<Sheet>, world: World): Offer {
  const hd = diceOf(actor.sheet, 'hd', world);
  return {
    option: {
      id: 'stunt',
      name: 'Stunt',
      art: 'acrobatic',
      phase: phaseOf(actor),
      summary: `Trip, disarm, shove: ${poolText(hd, stuntModifiers(actor.sheet, hd))} against their HD`,
      cost: null,
      takes: 'target',
      barred: barToTurn(actor.sheet, world),
    },
    act(play, { targets: [rival] }) {
      if (rival)
        play.push<StuntFrame>({ type: 'stunt', mover: actor.id, rival: rival.id, goal: null });
    },
  };
}

const otherOffer = (actor: Creature<Sheet>, world: World): Offer => ({
  option: {
    id: 'other',
    name: 'Other',
    art: 'conversation',
    phase: phaseOf(actor),
    summary: 'Open a door, shout a warning',
    cost: null,
    takes: 'words',
    barred: barToTurn(actor.sheet, world),
  },
  act: (play, { words }) =>
    play.record<ManoeuvreEvent>({
      type: 'acted-otherwise',
      creature: actor.id,
      words,
      mark: markOf(play, actor),
    }),
});

/** What anyone can do with a turn. It is listed after weapons and spells. */
export const manoeuvres: Feature<never, ManoeuvreEvent, StuntFrame> = {
  events: {
    'stunt-rolled': { tell: tellStunt },
    'stunt-unresisted': { tell: tellUnresisted },
    'acted-otherwise': {
      tell: ifKnown(({ name }, { words, mark }) => tellOwnWords(name, words, mark)),
    },
  },
  procedures: { stunt },
  upkeep: releasePins,
  options: (actor, world) => [
    ...(actor.sheet.kind === 'hero' && weaponsOf(actor.sheet).length === 0
      ? [plainAttack(actor, FISTS, world)]
      : []),
    stuntOffer(actor, world),
    ...(actor.sheet.kind === 'hero' && weaponsOf(actor.sheet).length > 0
      ? [plainAttack(actor, FISTS, world)]
      : []),
    otherOffer(actor, world),
  ],
};
