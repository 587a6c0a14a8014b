export interface Timing {
  wallMs: number;
  /** Of all threads, the compiler's and the collector's included. It suffers less on a busy machine. */
  cpuMs: number;
}

export function timed(work: () => void): Timing {
  const [start, cpu] = [performance.now(), process.cpuUsage()];
  work();
  const { user, system } = process.cpuUsage(cpu);
  return { wallMs: performance.now() - start, cpuMs: (user + system) / 1000 };
}
