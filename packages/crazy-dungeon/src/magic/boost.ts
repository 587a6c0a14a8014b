import { setEffect } from '@dodeca/adventuring/public';
import type { Creature, Lens, Timing } from '@dodeca/engine';
import { type CreatureId, strong, type Telling } from '@dodeca/protocol';
import { type Score, SCORE_IDS, SCORE_NAMES } from '../creatures/scores.ts';
import type { Hero, Sheet } from '../creatures/sheet.ts';
import { boostId } from '../creatures/traits.ts';
import type { Effect } from '../effects/effect.ts';
import { fadingFromNow } from '../effects/fading.ts';
import type { DungeonPlay, Feature, Offer } from '../play.ts';
import { BOOST } from '../rule-numbers.ts';
import { ROUND } from '../time/clock.ts';
import { asCaster, type Caster, payCast, spellOption } from './casting.ts';
import { barToCasting } from './casts.ts';

interface Boosted {
  type: 'boost-cast';
  caster: CreatureId;
  score: Score;
  once: boolean;
}

function boost(play: DungeonPlay, caster: Caster, score: Score, once: boolean): void {
  const effect: Effect = once
    ? { kind: 'boost', score, ...fadingFromNow(play, 'boost'), once }
    : { kind: 'boost', score, until: play.game.world.clock + ROUND, inFight: true };
  payCast(play, caster);
  setEffect(play, caster.id, boostId(score), effect);
  play.record<Boosted>({ type: 'boost-cast', caster: caster.id, score, once });
}

function barTo(hero: Hero, score: Score, timing: Timing): string | null {
  const present = hero.effects[boostId(score)];
  // One that is left over from before the fight gives way to one for the whole round.
  if (present && (!present.once || timing === 'between-fights')) return 'Already boosted';
  return barToCasting(hero) ?? (timing === 'mid-round' ? 'Only at the start of a round' : null);
}

function boostOffers(creature: Creature<Sheet>, timing: Timing): Offer[] {
  const caster = asCaster(creature);
  if (!caster) return [];
  const { sheet } = caster;
  const once = timing === 'between-fights';
  return SCORE_IDS.filter((score) => sheet.spells.includes(`boost-${score}`)).map((score) => ({
    option: spellOption(sheet, `boost-${score}`, {
      phase: null,
      summary: `${SCORE_NAMES[score]} +${BOOST} for ${once ? 'one roll' : 'this round'}`,
      takes: 'nothing',
      barred: barTo(sheet, score, timing),
    }),
    act: (play) => boost(play, caster, score, once),
  }));
}

function tellBoost({ caster, score, once }: Boosted, lens: Lens): Telling | null {
  const who = lens.who(caster);
  const span = once ? 'one roll' : 'this round';
  const gain = strong(`${SCORE_NAMES[score]} +${BOOST}`);
  return who && { line: [strong(who.name), ' casts Boost, and has ', gain, ` for ${span}`] };
}

export const boostSpell: Feature<never, Boosted> = {
  deeds: (creature, _, timing) => boostOffers(creature, timing),
  events: { 'boost-cast': { tell: tellBoost } },
};
