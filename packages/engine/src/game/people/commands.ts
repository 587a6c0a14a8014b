import { type CommandOf, isAlly, isMember, isOfParty } from '@dodeca/protocol';
import { type Feature, gmOnly } from '../../kernel/feature.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { Creature } from '../../kernel/state.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { anyNamed, bestiaryEntry, checkNameFree, idsOf } from '../creatures/commands.ts';
import { FOE, place } from '../creatures/placing.ts';
import { gmSceneId } from '../scenes/scene.ts';
import { peopleEvents } from './events.ts';
import { byGroup, changeSide } from './sides.ts';

function checkNotBenched({ name, benched }: Creature): void {
  if (benched) refuse(`${name} is on the bench.`);
}

function checkOutsider(creature: Creature): void {
  const { name, follows } = creature;
  if (isOfParty(creature))
    refuse(
      follows === null
        ? `${name} is a hero, and heroes are always of the party.`
        : `${name} is of the party for as long as it follows a hero.`,
    );
  checkNotBenched(creature);
}

/** For an ally to become a member. Its sheet is then open, so the party must have it before them. */
export function checkMayJoin(creature: Creature): void {
  checkNotBenched(creature);
  if (isMember(creature)) return;
  const { name, hidden, truth } = creature;
  if (hidden) refuse(`The party cannot see ${name}. Reveal it, or move it into their sight.`);
  if (truth)
    refuse(`Players would read on ${name}’s sheet what it really is. Drop the alias first.`);
}

function setSide(tx: Transaction, { creatures, side }: CommandOf<'set-side'>): void {
  const named = anyNamed(tx, creatures);
  named.forEach(checkOutsider);
  const changing = named.filter((each) => each.side !== side);
  byGroup(tx, changing, (theirs) => changeSide(tx, theirs, side));
}

/** Whoever is hired becomes an ally, and one that is dismissed stays one. */
function hire(tx: Transaction, { creatures, on }: CommandOf<'hire'>): void {
  const named = anyNamed(tx, creatures);
  named.forEach(checkOutsider);
  const changing = named.filter(({ hired = false }) => hired !== on);
  byGroup(tx, changing, (theirs) => {
    if (on) theirs.forEach(checkMayJoin);
    const strangers = theirs.filter((each) => !isAlly(each));
    changeSide(tx, strangers, 'allies');
    tx.emit(peopleEvents, { type: 'hired', creatures: idsOf(theirs), on });
  });
}

function addPerson(tx: Transaction, command: CommandOf<'add-person'>): void {
  const { name, art, face = null, side = 'neutral', hidden = false, at } = command;
  checkNameFree(tx, name);
  place(
    tx,
    { id: 'person', name, art, sheet: tx.rules.commoner },
    1,
    { ...FOE, side, face, concealed: hidden, person: true, commoner: true },
    { scene: gmSceneId(tx.state), at },
  );
}

function giveNumbers(tx: Transaction, { creature, monster }: CommandOf<'give-numbers'>): void {
  const { rules, env } = tx;
  const { name, person, sheet: old } = tx.creature(creature);
  if (!person) refuse(`${name} is no person. Change its numbers on its sheet.`);
  let sheet = old;
  if (monster !== null) {
    const { sheet: listed } = bestiaryEntry(tx, monster);
    const numbers = rules.arrive?.(listed, env.dice) ?? listed;
    sheet = rules.refit?.(old, numbers) ?? numbers;
  }
  tx.emit(peopleEvents, { type: 'numbers-given', creature, sheet });
}

export const peopleFeature = {
  events: peopleEvents,
  commands: {
    'set-side': gmOnly(setSide),
    hire: gmOnly(hire),
    'add-person': gmOnly(addPerson),
    'give-numbers': gmOnly(giveNumbers),
  },
} satisfies Feature;
