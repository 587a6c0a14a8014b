import type { Chance, RuleSet } from '@dodeca/engine';
import type { Store } from '@dodeca/store';
import type { Logger } from 'pino';

export interface Services {
  store: Store;
  ruleSets: readonly RuleSet[];
  chance: Chance;
  log: Logger;
}
