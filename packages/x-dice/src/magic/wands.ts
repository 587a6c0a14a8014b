import { Hands, ifKnown, onHero, withKit } from '@dodeca/adventuring';
import {
  DAY,
  GEAR_LIMITS,
  goldSchema,
  lotsOf,
  oneOf,
  type OwnItem,
  spellIdSchema,
  spending,
  stacksOf,
  wholeSchema,
  withLots,
} from '@dodeca/adventuring/public';
import { copyOf, evenIfGmAway, gmOnly, itsPlayer, refuse } from '@dodeca/engine';
import { counted, type CreatureId, idSchema, type Line, sameJson, strong } from '@dodeca/protocol';
import { z } from 'zod';
import { livingHero } from '../creatures/living-hero.ts';
import { hasClass } from '../creatures/traits.ts';
import { kitFor } from '../gear/kit.ts';
import { MOST_CHARGES } from '../gear/powers.ts';
import type { Feature, XDicePlay } from '../play.ts';
import { findSpell } from '../tables/tables.ts';
import { FORMS, LONGEST_WORK, paidFor, type Project } from './project.ts';

const creature = idSchema;
const terms = { price: goldSchema, days: wholeSchema(0, LONGEST_WORK) };

const schemas = [
  z.strictObject({
    type: z.literal('propose-wand'),
    creature,
    form: oneOf(['wand', 'staff']),
    spell: spellIdSchema,
    charges: wholeSchema(1, MOST_CHARGES),
  }),
  z.strictObject({ type: z.literal('price-wand'), creature, ...terms }),
  /** With the terms that its sender was shown, in case the GM has changed them since. */
  z.strictObject({ type: z.literal('begin-wand'), creature, ...terms }),
  z.strictObject({ type: z.literal('give-up-wand'), creature }),
] as const;

type WandCommand = z.infer<(typeof schemas)[number]>;

interface ProjectMoved {
  type: 'project-moved';
  creature: CreatureId;
  step: 'proposed' | 'priced' | 'begun' | 'finished' | 'given-up' | 'called-off';
  project: Project;
}

function projectLine({ step, project }: ProjectMoved, maker: string): Line {
  const { name, charges, terms } = project;
  const [who, what] = [strong(maker), strong(name)];
  const cost = `${terms?.price ?? 0} gp and ${counted(terms?.days ?? 0, 'day')}`;
  switch (step) {
    case 'proposed':
      return [who, ' wants to make a ', what, ` with ${counted(charges, 'charge')}`];
    case 'priced':
      return ['The GM asks ', strong(cost), ` for ${maker}’s ${name}`];
    case 'begun':
      return [who, ' starts on a ', what, `, for ${cost}`];
    case 'finished':
      return [who, ' finishes a ', what];
    case 'given-up':
      return [who, ' gives up the ', what];
    case 'called-off': {
      const paid = paidFor(project);
      const refund = paid > 0 ? ['. ', strong(`${paid} gp`), ' come back'] : [];
      const why = ' is called off, as its spell is no longer on the lists';
      return [`${maker}’s `, what, why, ...refund];
    }
  }
}

const LAST_STEPS: ProjectMoved['step'][] = ['finished', 'given-up', 'called-off'];

// A Magic User proposes a wand or a staff, the GM names its price and time, and the clock does the rest.

function advance(
  play: XDicePlay,
  creature: CreatureId,
  step: ProjectMoved['step'],
  project: Project,
): void {
  play.record<ProjectMoved>({ type: 'project-moved', creature, step, project });
}

const handsOf = (play: XDicePlay, creature: CreatureId): Hands =>
  new Hands(withKit(play, kitFor(play.game.world.edited)), creature);

function projectOf(play: XDicePlay, creature: CreatureId): Project {
  const { name, hero } = livingHero(play, creature);
  return hero.project ?? refuse(`${name} has no wand or staff in mind.`, 'stale');
}

function unbegun(play: XDicePlay, creature: CreatureId): Project {
  const project = projectOf(play, creature);
  return project.readyAt === null ? project : refuse('The work has already begun.', 'stale');
}

/** What was paid comes back, as it is not the maker who gives up. */
function callOffTheUnlisted(play: XDicePlay): void {
  for (const { id: creature, sheet } of Object.values(play.game.creatures)) {
    if (sheet.kind !== 'hero' || !sheet.project) continue;
    const { project, gold } = sheet;
    if (findSpell(play.game.world, project.spell)) continue;
    const paid = paidFor(project);
    if (paid > 0)
      handsOf(play, creature).keep({ ...sheet, gold: Math.min(GEAR_LIMITS.gold, gold + paid) });
    advance(play, creature, 'called-off', project);
  }
}

function deliver(play: XDicePlay): void {
  for (const { id: creature, sheet } of Object.values(play.game.creatures)) {
    if (sheet.kind !== 'hero' || !sheet.project || sheet.dead) continue;
    const { form, spell, name, charges, terms, readyAt } = sheet.project;
    const lots = lotsOf(sheet);
    // It waits for room, since a full pack must not keep the clock from moving.
    if ((readyAt ?? Infinity) > play.game.world.clock || stacksOf(lots).length >= GEAR_LIMITS.lots)
      continue;
    const item: OwnItem = {
      id: `own-${play.newId()}`,
      name,
      art: FORMS[form].art,
      words: '',
      price: terms?.price ?? 0,
      load: 0,
      heals: null,
      power: { kind: form, spell },
      charges,
    };
    handsOf(play, creature).keep(withLots(sheet, [...lots, { item, count: 1 }]));
    advance(play, creature, 'finished', sheet.project);
  }
}

export const wands: Feature<WandCommand, ProjectMoved> = {
  schemas,
  commands: {
    'propose-wand': evenIfGmAway(
      itsPlayer((play, { creature, form, spell: id, charges }) => {
        const { name, hero } = livingHero(play, creature);
        if (hero.project) refuse(`${name} already has a ${hero.project.name} in hand.`, 'stale');
        const spell = findSpell(play.game.world, id) ?? refuse('There is no such spell.');
        if (!hasClass(hero, 'magic-user')) play.bar('Only a Magic User makes wands and staves.');
        if (!hero.spells.includes(id)) play.bar(`${name} does not know ${spell.name}.`);
        const project = {
          form,
          spell: id,
          name: `${FORMS[form].name} of ${spell.name}`,
          charges,
          terms: null,
          readyAt: null,
        };
        advance(play, creature, 'proposed', project);
      }),
    ),
    'price-wand': gmOnly((play, { creature, price, days }) => {
      const project = { ...unbegun(play, creature), terms: { price, days } };
      advance(play, creature, 'priced', project);
    }),
    'begin-wand': evenIfGmAway(
      itsPlayer((play, { creature, price, days }) => {
        const project = unbegun(play, creature);
        if (!project.terms) refuse('The GM has yet to name the price and the time.');
        if (!sameJson(project.terms, { price, days })) refuse('The GM has just changed the terms.');
        const hands = handsOf(play, creature);
        const deal = spending(hands.holder, price);
        hands.may('begin the work', deal.barred);
        hands.keep(deal.after);
        const readyAt = play.game.world.clock + days * DAY;
        advance(play, creature, 'begun', { ...project, readyAt });
      }),
    ),
    'give-up-wand': evenIfGmAway(
      itsPlayer((play, { creature }) =>
        advance(play, creature, 'given-up', projectOf(play, creature)),
      ),
    ),
  },
  events: {
    'project-moved': {
      evolve: onHero(
        (hero, { step, project }) =>
          (hero.project = LAST_STEPS.includes(step) ? null : copyOf(project)),
      ),
      tell: ifKnown(({ name }, event) => ({ line: projectLine(event, name) })),
    },
  },
  upkeep(play) {
    callOffTheUnlisted(play);
    deliver(play);
  },
};
