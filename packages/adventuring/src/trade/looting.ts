import { refuse } from '@dodeca/engine';
import { barIfBenched } from '../bench.ts';
import { isThwarted } from '../gear/curses.ts';
import { checkRoom, Hands } from '../gear/hands.ts';
import { GEAR_LIMITS } from '../gear/items.ts';
import { labelOf } from '../gear/labels.ts';
import { isBaggage } from '../gear/pack.ts';
import type { GearPlay } from '../gear/play.ts';
import { barToActing, gaining, parting } from '../gear/prospects.ts';
import { piecesIn, sorted, takeFrom } from '../gear/stacks.ts';
import type { TradeCommandOf } from './commands.ts';
import { shareOf } from './deals.ts';
import type { TradeEvent } from './events.ts';
import { kindIn } from './own-items.ts';
import { springPile } from './pile-traps.ts';
import { GROUND, type Pile } from './trade.ts';

const GONE = 'Too late: that has just been taken.';

/** To a player, an unseen pile is like one that has been picked clean. */
export function pileIn({ game, byGm }: GearPlay, id: string): Pile {
  const pile = game.world.trade.piles[id];
  return pile && (pile.shown || byGm) ? pile : refuse(GONE);
}

export function writePile(play: GearPlay, id: string, pile: Pile): void {
  checkRoom(play.kit, pile.lots);
  play.record<TradeEvent>({ type: 'pile-set', id, pile: { ...pile, lots: sorted(pile.lots) } });
}

/** What the party has picked clean is gone. What two groups dropped can be more than a pile holds. */
export function leavePile(play: GearPlay, id: string, pile: Pile): void {
  const left = pile.gold > 0 || pile.lots.length > 0 ? { ...pile, lots: sorted(pile.lots) } : null;
  play.record<TradeEvent>({ type: 'pile-set', id, pile: left });
}

export function checkNewPile({ game }: GearPlay): void {
  if (Object.keys(game.world.trade.piles).length >= GEAR_LIMITS.piles) {
    refuse(`A table has at most ${GEAR_LIMITS.piles} piles. Clear one away first.`);
  }
}

export function makePile(play: GearPlay, command: TradeCommandOf<'make-pile'>): void {
  const { name, shown = false, gold = 0, items = [] } = command;
  checkNewPile(play);
  const lots = items.map(({ item, count }) => ({ item: kindIn(play, item), count }));
  writePile(play, play.newId(), { name, shown, gold, lots });
  if (shown) play.record<TradeEvent>({ type: 'pile-found', name });
  play.label(`New pile: ${name}`);
}

export function setPile(play: GearPlay, command: TradeCommandOf<'set-pile'>): void {
  const pile = pileIn(play, command.pile);
  const { name = pile.name, shown = pile.shown, gold = pile.gold } = command;
  // The next thing dropped would show it again, with whatever had been put there in secret.
  if (command.pile === GROUND && !shown) refuse('What was dropped cannot be hidden, only cleared.');
  writePile(play, command.pile, { ...pile, name, shown, gold });
  if (shown && !pile.shown) play.record<TradeEvent>({ type: 'pile-found', name });
  else play.label(`Change ${name}`);
}

export function removePile(play: GearPlay, { pile }: TradeCommandOf<'remove-pile'>): void {
  play.label(`Clear away ${pileIn(play, pile).name}`);
  play.record<TradeEvent>({ type: 'pile-set', id: pile, pile: null });
}

export function dropItem(hands: Hands, stack: string, count: number): void {
  const { play, holder } = hands;
  const what = labelOf(play.kit, hands.held(stack, count), count);
  const { after, barred, taken } = parting(holder, stack, count, 'free');
  hands.may(`drop ${what}`, barred);
  if (isThwarted(hands, `drop ${what}`, after)) return;
  const bare: Pile = { name: 'On the ground', shown: true, gold: 0, lots: [] };
  const ground = play.game.world.trade.piles[GROUND] ?? bare;
  hands.keep(after);
  writePile(play, GROUND, { ...ground, lots: [...ground.lots, ...taken] });
  hands.tell(what, { did: 'drop' });
}

export function claimItem(hands: Hands, id: string, stack: string, count: number): void {
  const { play, holder } = hands;
  const pile = pileIn(play, id);
  const { taken, rest } = takeFrom(pile.lots, stack, count);
  const what = labelOf(play.kit, taken[0] ?? refuse(GONE), count);
  if (piecesIn(taken) < count) refuse(`There are only ${piecesIn(taken)} left in the pile.`);
  const { after, barred } = gaining(holder, taken, 'turn', play.kit);
  if (!hands.may(`pick up ${what}`, barred)) return;
  hands.keep(after);
  leavePile(play, id, { ...pile, lots: rest });
  hands.tell(what, { did: 'take' });
  springPile(play, id, pile, hands.id);
}

function pay(hands: Hands, gold: number): void {
  const { bearer } = hands.holder;
  hands.keep({ ...bearer, gold: bearer.gold + gold });
}

function noteLooted(play: GearPlay, { name, owned }: Pile, gold: number): void {
  if (!owned) play.record<TradeEvent>({ type: 'gold-looted', id: play.newId(), pile: name, gold });
}

export function claimGold(hands: Hands, id: string): void {
  const pile = pileIn(hands.play, id);
  if (pile.gold === 0) refuse(GONE);
  hands.may('take the gold', barToActing(hands.holder, 'long'));
  pay(hands, pile.gold);
  leavePile(hands.play, id, { ...pile, gold: 0 });
  hands.tell(`${pile.gold} gp`, { did: 'take' });
  noteLooted(hands.play, pile, pile.gold);
  springPile(hands.play, id, pile, hands.id);
}

export function splitGold(play: GearPlay, command: TradeCommandOf<'split-gold'>): void {
  const pile = pileIn(play, command.pile);
  const among = [...new Set(command.among)];
  const heroes = among.map((id) => new Hands(play, id));
  const hireling = heroes.find(({ holder }) => isBaggage(holder.bearer));
  if (hireling) refuse(`${hireling.holder.name} is a hireling, and gets no share.`);
  const each = shareOf(pile.gold, among.length);
  if (pile.gold === 0) refuse(GONE);
  if (each === 0) refuse(`${pile.gold} gp cannot be split ${among.length} ways.`);
  if (heroes.some(({ holder }) => holder.fighting)) play.bar('Gold cannot be split in a fight.');
  for (const id of among) barIfBenched(play, id);
  for (const hands of heroes) pay(hands, each);
  const left = pile.gold - each * among.length;
  leavePile(play, command.pile, { ...pile, gold: left });
  play.record<TradeEvent>({ type: 'gold-split', among, each, left });
  noteLooted(play, pile, pile.gold - left);
  // Whoever counts the coins out has a hand in the pile.
  const counter = among.find((id) => play.creature(id).owner === play.sender?.id) ?? among[0];
  if (counter) springPile(play, command.pile, pile, counter);
}
