import type { Environment, RuleSet } from '@dodeca/engine';
import type { Store } from '@dodeca/store';
import type { Logger } from 'pino';
import { Guards } from '../guards/guards.ts';
import type { Nodes } from '../nodes/nodes.ts';
import { Metrics } from '../telemetry/metrics.ts';

export interface Services {
  store: Store;
  ruleSets: readonly RuleSet[];
  env: Environment;
  log: Logger;
  /** Ends long work that can be taken up again. */
  stopping?: AbortSignal;
}

/** With what a server makes for itself when it starts. */
export interface Running extends Services {
  guards: Guards;
  metrics: Metrics;
  /** Null when this is the only server. */
  nodes: Nodes | null;
}
