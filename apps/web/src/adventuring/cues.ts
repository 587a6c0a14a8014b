import type { Cue } from '../session/rule-set-ui.ts';
import { sameName, sceneCue } from '../story/cues.ts';
import { sendRule, worldOf } from './adventure.ts';

/** `checkCalled` gives the rule set's form of a check. */
export const adventureCues = (
  checkCalled: (name: string) => object | undefined,
): Record<string, Cue> => ({
  roll(label, top) {
    const [, name = '', tn] = /^(.*?)(?: (\d+))?$/.exec(label) ?? [];
    const check = checkCalled(name);
    const able = top.heroes.filter(({ footing }) => footing === 'standing');
    const picked = able.filter(({ id }) => top.selection.includes(id));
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
        act: check && rollers.length > 0 ? () => sendRule(top, request) : null,
      },
    ];
  },

  damage: (label, top) =>
    top.heroes.map(({ id: creature, name }) => ({
      words: `${name} −${label} HP`,
      act: () => sendRule(top, { type: 'hurt', creature, amount: Number(label) }),
    })),

  loot(label, top) {
    const pile = worldOf(top).trade.piles.find(({ name }) => sameName(name, label));
    async function show(id: string): Promise<void> {
      if (!pile?.shown) await sendRule(top, { type: 'set-pile', pile: id, shown: true });
      else top.tool = 'Loot';
    }
    return [
      {
        words: `Loot: ${label}`,
        done: pile?.shown ?? true,
        act: pile ? () => show(pile.id) : null,
      },
    ];
  },

  shop(label, top) {
    const isOpen = worldOf(top).trade.shop?.open ?? false;
    return [
      {
        words: `${isOpen ? 'Shut' : 'Open'} ${label.replace(/^The /, 'the ')}`,
        act: () => sendRule(top, { type: 'set-shop', open: !isOpen }),
      },
    ];
  },

  // The shop does not follow the party.
  scene: (label, top, near) =>
    sceneCue(label, top, near).map(({ act, ...button }) => ({
      ...button,
      act:
        act &&
        (async () => {
          if (worldOf(top).trade.shop?.open) await sendRule(top, { type: 'set-shop', open: false });
          await act();
        }),
    })),
});
