import type { Creature } from '@dodeca/engine';
import type { ActionOption } from '@dodeca/protocol';
import type { Sheet } from '../creatures/sheet.ts';
import type { Feature, Offer } from '../play.ts';
import { SPELLS } from '../talents/spells.ts';
import { boundBy, release, vanish } from './bonds.ts';
import { asCaster } from './casting.ts';

type Look = Pick<ActionOption, 'id' | 'name' | 'art' | 'summary'>;

const letGo = (followers: Creature<Sheet>[], end: typeof vanish, look: Look): Offer => ({
  option: { ...look, phase: null, cost: null, takes: 'nothing', barred: null },
  act: (play) => end(play, followers, 'dismissed'),
});

function dismissalOffers(followers: Creature<Sheet>[]): Offer[] {
  if (followers.length === 0) return [];
  const animals = boundBy('summoned', followers).filter(({ sheet }) => !sheet.effects.controlled);
  const sendBack = letGo(animals, vanish, {
    id: 'dismiss-summons',
    name: 'Dismiss summons',
    art: SPELLS.summon.art,
    summary: animals.length === 1 ? 'Send your animal back' : `Send all ${animals.length} back`,
  });
  return [
    ...(animals.length > 0 ? [sendBack] : []),
    ...boundBy('illusion', followers).map((image) =>
      letGo([image], vanish, {
        id: `dismiss-${image.id}`,
        name: `Dismiss ${image.name}`,
        art: SPELLS.illusion.art,
        summary: 'The image vanishes',
      }),
    ),
    ...boundBy('controlled', followers).map((thrall) =>
      letGo([thrall], release, {
        id: 'release',
        name: `Release ${thrall.name}`,
        art: 'puppet',
        summary: 'It takes your orders no more',
      }),
    ),
  ];
}

export const dismissal: Feature = {
  deeds: (creature, _world, _timing, followers) =>
    asCaster(creature) ? dismissalOffers(followers) : [],
};
