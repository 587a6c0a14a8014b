import type { RuleEvents } from '@dodeca/adventuring';
import { amend } from '@dodeca/engine';
import { housekeeping, strong } from '@dodeca/protocol';
import type { Sheet } from '../sheets/sheet.ts';
import type { World } from '../world.ts';
import type { Field, Layout, Role } from './layout.ts';

export type LayoutEvent =
  | { type: 'starter-used'; name: string }
  /** With null, it goes. */
  | { type: 'layout-set'; id: string; name: string; layout: Layout | null }
  | { type: 'layout-used'; id: string; name: string; role: Role }
  | {
      type: 'layout-changed';
      id: string;
      name: string;
      to: Partial<Omit<Layout, 'fields'>>;
      fields: Record<string, Field | null>;
      /** The field that the GM worked on. Others may have followed it. */
      about?: { name: string; how: 'added to' | 'changed on' | 'moved on' | 'removed from' };
    };

export const layoutEvents: RuleEvents<LayoutEvent, Sheet, World> = {
  'starter-used': {
    evolve: ({ world }) => (world.started = true),
    tell: ({ name }, { gm }) =>
      gm ? housekeeping('The table takes up the ', strong(name), ' sheets') : null,
  },
  'layout-set': {
    evolve: ({ world }, { id, layout }) => amend(world.layouts, { [id]: layout }),
    tell: ({ name, layout }, { gm }) =>
      gm ? housekeeping('The sheet ', strong(name), layout ? ' is added' : ' is deleted') : null,
  },
  'layout-used': {
    evolve: ({ world }, { id, role }) => (world.uses[role] = id),
    tell: ({ name, role }, { gm }) =>
      gm ? housekeeping(`The ${role}’ sheet is now `, strong(name)) : null,
  },
  'layout-changed': {
    evolve({ world }, { id, to, fields }) {
      const layout = world.layouts[id];
      if (layout) amend(Object.assign(layout, to).fields, fields);
    },
    tell({ name, about }, { gm }) {
      if (!gm) return null;
      return about
        ? housekeeping(strong(about.name), ` is ${about.how} the sheet ${name}`)
        : housekeeping('The sheet ', strong(name), ' is changed');
    },
  },
};
