import { ifKnown, onSheet } from '@dodeca/adventuring';
import { footing } from '@dodeca/adventuring/public';
import {
  type Blueprint,
  canSee,
  type Creature,
  gmOnly,
  type Lens,
  refuse,
  type Turn,
} from '@dodeca/engine';
import {
  type CreatureId,
  idSchema,
  LIMITS,
  type PhaseId,
  strong,
  type Telling,
} from '@dodeca/protocol';
import { z } from 'zod';
import { newMonster } from '../bestiary/entry.ts';
import { skillPool } from '../checks/skill-pool.ts';
import type { Monster, Sheet } from '../creatures/sheet.ts';
import type { Effect } from '../effects/effect.ts';
import { fadingFromNow } from '../effects/fading.ts';
import type { DungeonPlay, Feature, Offer } from '../play.ts';
import { rollFor } from '../rolls/roll-for.ts';
import { SPELLS } from '../talents/spells.ts';
import { boundBy } from './bonds.ts';
import {
  asAction,
  asCaster,
  type Caster,
  castersPool,
  type Casting,
  markOf,
  payCast,
  spellOption,
} from './casting.ts';
import type { Contest, ContestFrame } from './contest-card.ts';
import { illusionOn, isSettled } from './illusion-view.ts';

const observeSchema = z.strictObject({
  type: z.literal('observe-illusion'),
  illusion: idSchema,
  observers: z.array(idSchema).min(1, 'cannot be empty').max(LIMITS.creaturesInScene),
});

type ObserveCommand = z.infer<typeof observeSchema>;

interface Conjured extends Casting {
  type: 'illusion-cast';
  illusion: CreatureId;
  words: string;
}

type IllusionEvent = Conjured | { type: 'illusion-struck'; creature: CreatureId };

const BODILESS = newMonster({
  types: [],
  size: 'medium',
  challengeRank: 0,
  scores: { strength: 0, dexterity: 0, mind: 0, spirit: 0 },
  hp: 1,
  armor: 0,
  attacks: [],
});

function imageOf(illusion: Effect): Blueprint<Monster> {
  const { name, art } = SPELLS.illusion;
  const sheet = { ...BODILESS, effects: { illusion } };
  return { id: 'illusion', name, art, color: 0, kind: name, summary: '', sheet };
}

const canLook = ({ sheet, benched }: Creature<Sheet>): boolean =>
  !benched && footing(sheet) === 'standing' && !illusionOn(sheet);

function conjure(play: DungeonPlay, caster: Caster, { words, timing }: Turn<Sheet>): void {
  payCast(play, caster);
  // What the GM keeps hidden is taken to be elsewhere, and has its contest when it comes upon it.
  const witnesses = Object.values(play.game.creatures).filter(
    (other) => canLook(other) && canSee(other, caster) && canSee(caster, other),
  );
  const beliefs = Object.fromEntries(witnesses.map(({ id }) => [id, 'witness' as const]));
  const image = imageOf({ kind: 'illusion', ...fadingFromNow(play, 'illusion'), words, beliefs });
  const [illusion = ''] = play.bring(image, { count: 1, follows: caster.id, bystander: true });
  play.record<Conjured>({
    type: 'illusion-cast',
    caster: caster.id,
    inTurn: !timing,
    illusion,
    words,
  });
}

function illusionOffers(caster: Caster, phase: PhaseId | null): Offer[] {
  if (!caster.sheet.spells.includes('illusion')) return [];
  const summary = 'Describe an image, with sound';
  const option = spellOption(caster.sheet, 'illusion', { phase, summary, takes: 'words' });
  return [{ option, act: (play, turn) => conjure(play, caster, turn) }];
}

function contestOf(play: DungeonPlay, illusion: CreatureId, observer: Creature<Sheet>): Contest {
  const { name, sheet, follows } = play.creature(illusion);
  // Read anew for each observer, as the first roll uses up a Boost.
  const caster = asCaster(play.game.creatures[follows ?? '']);
  const beliefs = illusionOn(sheet)?.beliefs;
  if (!caster || !beliefs) refuse(`${name} is no illusion.`);
  if (observer.id === caster.id) refuse(`${caster.name} cast it.`);
  if (!canLook(observer)) refuse(`${observer.name} is in no state to notice anything.`);
  if (isSettled(beliefs[observer.id])) refuse(`${observer.name} has had its one contest.`, 'stale');
  const { options } = play.game.world;
  const cast = rollFor(play, caster, castersPool(caster.sheet, 'mind', options), 'check');
  const notice = skillPool(observer.sheet, { skill: 'notice' }, options);
  const resisted = rollFor(play, observer, notice, 'check');
  const over = { kind: 'illusion', illusion } as const;
  return { caster: caster.id, other: observer.id, inTurn: false, over, cast, resisted };
}

/** A witness may be named too: that is the GM's word that it was looking the other way. */
function observe(play: DungeonPlay, { illusion, observers }: ObserveCommand): void {
  const contests = [...new Set(observers)].map((id) =>
    contestOf(play, illusion, play.creature(id)),
  );
  for (const contest of contests.reverse())
    play.push<ContestFrame>({ type: 'magic-contest', contest });
}

/** The GM can bring an image into a fight, to draw blows that do it no harm. */
function mendIllusions(play: DungeonPlay): void {
  for (const { id, sheet } of boundBy('illusion', Object.values(play.game.creatures))) {
    if (footing(sheet) !== 'standing')
      play.record<IllusionEvent>({ type: 'illusion-struck', creature: id });
  }
}

function tellIllusion(event: Conjured, lens: Lens): Telling | null {
  const who = lens.who(event.caster);
  return (
    who && {
      line: [strong(who.name), ` casts Illusion: ${event.words}`],
      ownWords: true,
      ...markOf(event),
    }
  );
}

export const illusionSpell: Feature<ObserveCommand, IllusionEvent> = {
  ...asAction(illusionOffers),
  schemas: [observeSchema],
  commands: { 'observe-illusion': gmOnly(observe) },
  events: {
    'illusion-cast': { tell: tellIllusion },
    'illusion-struck': {
      evolve: onSheet((sheet) => Object.assign(sheet, { hp: sheet.maxHp, dead: false })),
      tell: ifKnown(({ name }) => ({
        line: [strong(name), ' is only an image, and takes no harm'],
      })),
    },
  },
  upkeep: mendIllusions,
};
