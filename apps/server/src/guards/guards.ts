import { RateLimiterMemory } from 'rate-limiter-flexible';
import { Metrics } from '../telemetry/metrics.ts';
import { DEFAULT_LIMITS, type Limits, type Rate } from './limits.ts';

type Rated = { [Name in keyof Limits]: Limits[Name] extends Rate ? Name : never }[keyof Limits];

/** Keeps the counts for this node. */
export class Guards {
  readonly limits: Limits;
  readonly #limiters = new Map<Rated, RateLimiterMemory>();
  readonly #metrics: Metrics;

  constructor(limits: Partial<Limits>, metrics: Metrics) {
    this.limits = { ...DEFAULT_LIMITS, ...limits };
    this.#metrics = metrics;
  }

  /** Spends points, and gives the share of the allowance that is now used. Above 1 it is overdrawn. */
  async spend(rate: Rated, key: string, points = 1): Promise<number> {
    const limiter = this.#limiters.get(rate) ?? new RateLimiterMemory(this.limits[rate]);
    this.#limiters.set(rate, limiter);
    const share = (await limiter.penalty(key, points)).consumedPoints / this.limits[rate].points;
    if (share > 1) this.tripped(rate);
    return share;
  }

  tripped(limit: keyof Limits | 'origin'): void {
    this.#metrics.guards.inc({ limit });
  }
}
