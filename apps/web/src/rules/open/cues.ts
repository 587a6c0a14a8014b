import { fieldsOf } from '@dodeca/open/public';
import type { Cue } from '../../table/rule-set-ui.ts';
import { sameName, unable } from '../../table/story/cues.ts';
import { askingCue, damageCue } from '../adventuring/hero-cues.ts';
import { sendOpen, worldOf } from './open-table.ts';

export const cues: Record<string, Cue> = {
  // "Wisdom check 12" is a button of the heroes' sheet, and the total to reach.
  roll(label, top, { selected }) {
    const world = worldOf(top);
    const layout = world?.layouts[world.uses.heroes];
    const buttons = (layout ? fieldsOf(layout) : []).filter((field) => field.kind === 'button');
    const whole = buttons.find(({ name }) => sameName(name, label));
    const [, called = '', tn] = whole ? [] : (/^(.*?)(?: (\d+))?$/.exec(label) ?? []);
    const button = whole ?? buttons.find(({ name }) => sameName(name, called));
    if (!button) return unable(label, `The heroes’ sheet has no button called “${called}”.`);
    const terms = { name: button.name, formula: button.formula, ...(tn && { tn: Number(tn) }) };
    return askingCue(
      top,
      selected,
      button.name + (tn ? `, to reach ${tn}` : ''),
      (creatures, now) => sendOpen(top, { type: 'ask-for-roll', creatures, now, ...terms }),
    );
  },

  damage: damageCue((top, id, amount) =>
    sendOpen(top, { type: 'damage', creatures: [id], amount }),
  ),
};
