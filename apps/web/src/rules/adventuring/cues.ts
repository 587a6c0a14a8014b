import { shopsOf } from '@dodeca/adventuring/public';
import type { Cue } from '../../table/rule-set-ui.ts';
import { forNamed, sameName, sceneCue, unable } from '../../table/story/cues.ts';
import { sendRule, worldOf } from './adventure.ts';
import { askingCue, damageCue } from './hero-cues.ts';

const bare = (name: string): string => name.replace(/^the /i, '');

/** `checkCalled` gives the rule set's form of a check. */
export const adventureCues = (
  checkCalled: (name: string) => object | undefined,
): Record<string, Cue> => ({
  roll(label, top, { selected }) {
    const [, name = '', tn] = /^(.*?)(?: (\d+))?$/.exec(label) ?? [];
    const check = checkCalled(name);
    if (!check) return unable(label, `No score, skill or save is called “${name}”.`);
    return askingCue(top, selected, `${name}${tn ? `, TN ${tn}` : ''}`, (creatures, now) =>
      sendRule(top, { type: 'ask-for-roll', creatures, check, now, ...(tn && { tn: Number(tn) }) }),
    );
  },

  damage: damageCue((top, creature, amount) => sendRule(top, { type: 'hurt', creature, amount })),

  loot(label, top, { panels }) {
    const found = worldOf(top).trade.piles.filter(({ name }) => sameName(name, label));
    return forNamed(`Loot: ${label}`, { kind: 'pile', name: label, found }, ({ id, shown }) => ({
      done: shown,
      act: () =>
        shown ? (panels.tool = 'Loot') : sendRule(top, { type: 'set-pile', pile: id, shown: true }),
    }));
  },

  // Words that name no shop mean the first.
  shop(label, top) {
    const shops = shopsOf(worldOf(top).trade);
    const named = shops.find(([, { name }]) => sameName(bare(name), bare(label)));
    const [shop, { name = '', open = false } = {}] = named ?? shops[0] ?? [];
    const isInDoubt = !named && shops.length > 1;
    return [
      {
        words: `${open ? 'Shut' : 'Open'} ${(isInDoubt ? name : label).replace(/^The /, 'the ')}`,
        act: () => sendRule(top, { type: 'set-shop', shop, open: !open }),
        ...(isInDoubt && { problem: `No shop is called “${label}”.` }),
      },
    ];
  },

  // No shop follows the party.
  scene: (label, top, site) =>
    sceneCue(label, top, site).map(({ act, ...button }) => ({
      ...button,
      act:
        act &&
        (async () => {
          const open = shopsOf(worldOf(top).trade).filter(([, each]) => each.open);
          await Promise.all(
            open.map(([shop]) => sendRule(top, { type: 'set-shop', shop, open: false })),
          );
          await act();
        }),
    })),
});
