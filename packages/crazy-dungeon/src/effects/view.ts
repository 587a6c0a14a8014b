import { lookOfRuling, type EffectLooks } from '@dodeca/adventuring/public';
import type { EffectView } from '@dodeca/protocol';
import { SCORE_NAMES } from '../creatures/scores.ts';
import { LISTS } from '../gear/items.ts';
import { BOOST } from '../rule-numbers.ts';
import { SPELLS } from '../talents/spells.ts';
import { ROUND } from '../time/clock.ts';
import type { Effect } from './effect.ts';

function lookOf(effect: Effect): Pick<EffectView, 'name' | 'art'> {
  switch (effect.kind) {
    case 'boost':
      return {
        name: `${SCORE_NAMES[effect.score]} +${BOOST}`,
        art: SPELLS[`boost-${effect.score}`].art,
      };
    case 'knocked-back':
      return { name: 'Knocked back', art: 'punch-blast' };
    case 'unaware':
      return { name: 'Unaware', art: 'sleepy' };
    case 'poisoned':
      return { name: 'Poisoned', art: 'poison-bottle' };
    case 'modifier':
    case 'condition':
    case 'resist':
      return lookOfRuling(effect);
    case 'summoned':
      return { name: 'Summoned', art: SPELLS.summon.art };
    case 'controlled':
      return { name: 'Controlled', art: 'puppet' };
    case 'illusion':
      return { name: 'Illusion', art: SPELLS.illusion.art };
  }
}

export const EFFECT_LOOKS: EffectLooks<Effect> = { ...LISTS, round: ROUND, lookOf };
