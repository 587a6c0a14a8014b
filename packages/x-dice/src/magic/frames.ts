import type { CreatureId } from '@dodeca/protocol';

/** The dead are no targets, so a spell that raises them asks whom, and is paid for only then. */
export interface RaisingFrame {
  type: 'raising';
  caster: CreatureId;
  source: string;
}
