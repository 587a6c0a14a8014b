import { type CreatureId, isMember } from '@dodeca/protocol';
import { isKnown } from '../../kernel/audiences.ts';
import { evenIfGmAway, type Feature, gmOnly, itsPlayer } from '../../kernel/feature.ts';
import { kindName } from '../../kernel/knowledge.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { Blueprint } from '../../kernel/rule-set.ts';
import type { Creature } from '../../kernel/state.ts';
import type { Transaction } from '../../kernel/transaction.ts';
import { joinFight, sighted } from '../fog/look.ts';
import { atHand } from '../fog/vision.ts';
import { gmSceneId } from '../scenes/scene.ts';
import { creatureEvents } from './events.ts';
import { byName, numberedNames } from './names.ts';
import { DISGUISE, FOE, place } from './placing.ts';

/** Each of the named creatures once, in the order of their names. */
export const creaturesNamed = (tx: Transaction, ids: CreatureId[]): Creature[] =>
  [...new Set(ids)].map((id) => tx.creature(id)).sort(byName);

/** The same, of whichever groups they are. */
export const anyNamed = (tx: Transaction, ids: CreatureId[]): Creature[] =>
  [...new Set(ids)].map((id) => tx.anyCreature(id)).sort(byName);

export const idsOf = (creatures: Creature[]): CreatureId[] => creatures.map(({ id }) => id);

export const bestiaryEntry = ({ rules, game }: Transaction, monster: string): Blueprint<unknown> =>
  rules.bestiary(game.world).find(({ id }) => id === monster) ??
  refuse('There is no such monster in the bestiary.');

/** It clashes only with what the party knows, or the refusal would tell of a hidden name. */
export function checkNameFree({ game }: Transaction, name: string, bearer?: CreatureId): void {
  const isTaken = Object.values(game.creatures).some(
    (other) =>
      other.id !== bearer &&
      isKnown(other, 'party') &&
      other.name.toLowerCase() === name.toLowerCase(),
  );
  if (isTaken) refuse(`Someone here is already called ${name}.`);
}

/** One that is out of the party's sight stays hidden until it is seen. */
export function reveal(tx: Transaction, concealed: Creature[]): void {
  if (concealed.length === 0) return;
  tx.emit(creatureEvents, { type: 'concealed', creatures: idsOf(concealed), on: false });
  const seen = concealed.filter(atHand(tx.rules, tx.game));
  if (seen.length > 0) tx.emit(creatureEvents, sighted(tx.known, seen, false));
  joinFight(
    tx,
    seen.filter(({ unmetAs }) => unmetAs !== null),
  );
}

/** What it really is, with the next number if the party has met another of that name. */
function unmaskedName({ known: game, rules }: Transaction, masked: Creature, real: string): string {
  // Version 0.1 kept the letter.
  const listed = rules.bestiary(game.world).find(({ id }) => id === masked.kind)?.name;
  const name = real.replace(/ [A-Z]\d*$/, '') === listed ? listed : real;
  const isTaken = Object.values(game.creatures).some(
    (other) => other !== masked && other.unmetAs === null && other.name === name,
  );
  if (!isTaken || masked.person || !isKnown(masked, 'party')) return name;
  return numberedNames(game, kindName({ name, unmetAs: null }), 1)[0] ?? name;
}

export const creatureFeature = {
  events: creatureEvents,
  commands: {
    place: gmOnly((tx, { monster, count, hidden = false, side = 'foes', at }) => {
      place(
        tx,
        bestiaryEntry(tx, monster),
        count,
        { ...FOE, side, concealed: hidden },
        { scene: gmSceneId(tx.state), at },
      );
    }),
    rename: evenIfGmAway(
      itsPlayer((tx, { creature, name }) => {
        const renamed = tx.creature(creature);
        if (name === renamed.name) return;
        checkNameFree(tx, name, creature);
        tx.emit(creatureEvents, {
          type: 'renamed',
          creature,
          from: renamed.name,
          name,
          ...(!isKnown(renamed, 'party') && { unmet: true }),
        });
      }),
    ),
    disguise: gmOnly((tx, { creature, alias }) => {
      const masked = tx.creature(creature);
      const { name, art, truth, unmetAs } = masked;
      if (isMember(masked) && alias !== null) refuse('The party knows its own. Rename it instead.');
      if (alias === null && !truth) return;
      // Its letter is no part of what it really is, and would tell of the others once it is unmasked.
      const real = truth ?? { name: unmetAs ?? name, art };
      const shown =
        alias === null
          ? { ...real, name: unmaskedName(tx, masked, real.name), truth: null }
          : { name: alias, ...DISGUISE, truth: real };
      tx.label(alias === null ? `${real.name} is unmasked` : `${real.name} goes as ${alias}`);
      tx.emit(creatureEvents, {
        type: 'disguised',
        creature,
        from: name,
        as: { ...shown, unmetAs: isKnown(masked, 'party') ? null : shown.name },
      });
    }),
    hide: gmOnly((tx, { creatures, on }) => {
      const changing = anyNamed(tx, creatures).filter(({ concealed }) => concealed !== on);
      if (on) tx.emit(creatureEvents, { type: 'concealed', creatures: idsOf(changing), on });
      else reveal(tx, changing);
    }),
  },
} satisfies Feature;
