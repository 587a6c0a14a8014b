import { listed, signed } from '@dodeca/adventuring/public';
import type { EffectView } from '@dodeca/protocol';
import { SCORE_NAMES } from '../creatures/scores.ts';
import { BOOST } from '../rule-numbers.ts';
import { SPELLS } from '../talents/spells.ts';
import { spanText } from '../time/clock.ts';
import type { Effect, Effects } from './effect.ts';

export function lookOf(effect: Effect): Pick<EffectView, 'name' | 'art'> {
  switch (effect.kind) {
    case 'boost':
      return {
        name: `${SCORE_NAMES[effect.score]} +${BOOST}`,
        art: SPELLS[`boost-${effect.score}`].art,
      };
    case 'modifier':
      return { name: `${effect.name} ${signed(effect.amount)}`, art: 'scales' };
    case 'knocked-back':
      return { name: 'Knocked back', art: 'punch-blast' };
    case 'unaware':
      return { name: 'Unaware', art: 'sleepy' };
    case 'poisoned':
      return { name: 'Poisoned', art: 'poison-bottle' };
    case 'condition':
      return { name: effect.name, art: 'hazard-sign' };
    case 'summoned':
      return { name: 'Summoned', art: SPELLS.summon.art };
    case 'controlled':
      return { name: 'Controlled', art: 'puppet' };
    case 'illusion':
      return { name: 'Illusion', art: SPELLS.illusion.art };
  }
}

/** A monster's modifiers are numbers on its sheet, and as secret. */
export const effectViews = (effects: Effects, clock: number, readable: boolean): EffectView[] =>
  listed(effects)
    .filter(([, { kind }]) => readable || kind !== 'modifier')
    .map(([id, effect]) => ({
      id,
      ...lookOf(effect),
      left: effect.once ? '1 roll' : effect.until === null ? null : spanText(effect.until - clock),
    }));
