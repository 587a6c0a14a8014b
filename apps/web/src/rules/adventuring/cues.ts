import { shopsOf } from '@dodeca/adventuring/public';
import { parseFormula } from '@dodeca/dice';
import type { Cue } from '../../table/rule-set-ui.ts';
import { forNamed, sameName, sceneCue, unable } from '../../table/story/cues.ts';
import { sendRule, worldOf } from './adventure.ts';
import { typedAmount } from './overrides/override.ts';

const bare = (name: string): string => name.replace(/^the /i, '');

/** `checkCalled` gives the rule set's form of a check. */
export const adventureCues = (
  checkCalled: (name: string) => object | undefined,
): Record<string, Cue> => ({
  roll(label, top, { selected }) {
    const [, name = '', tn] = /^(.*?)(?: (\d+))?$/.exec(label) ?? [];
    const check = checkCalled(name);
    if (!check) return unable(label, `No score, skill or save is called “${name}”.`);
    const able = top.heroes.filter(({ footing }) => footing === 'standing');
    const picked = able.filter(({ id }) => selected.includes(id));
    const rollers = picked.length > 0 ? picked : able;
    const request = {
      type: 'ask-for-roll' as const,
      creatures: rollers.map(({ id }) => id),
      check,
      now: !rollers.some((each) => top.playerOf(each)),
      ...(tn && { tn: Number(tn) }),
    };
    const whom = picked.length > 0 ? picked.map((each) => each.name).join(', ') : 'all';
    return [
      {
        words: `Ask ${whom}: ${name}${tn ? `, TN ${tn}` : ''}`,
        act: rollers.length > 0 ? () => sendRule(top, request) : null,
      },
    ];
  },

  damage(label, top) {
    const parsed = parseFormula(label);
    if (!parsed.ok || parsed.formula.comment)
      return unable(label, 'Damage is a number or a formula, such as 3 or 1d6+1.');
    if (top.heroes.length === 0) return unable(`−${label} HP`, 'There is no hero to hurt.');
    return top.heroes.map(({ id: creature, name }) => ({
      words: `${name} −${label} HP`,
      act: () => sendRule(top, { type: 'hurt', creature, amount: typedAmount(label) }),
    }));
  },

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
