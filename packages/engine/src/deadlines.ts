import type { Command } from '@dodeca/protocol';
import type { TableState } from './state.ts';

export interface Deadline {
  at: number;
  command: Command;
}

/** The next thing that the table will do by itself. The server keeps one timer, for this. */
export function nextDeadline({ pace }: TableState): Deadline | undefined {
  const deadlines = Object.entries(pace.prompts).flatMap(([prompt, { dueAt }]): Deadline[] =>
    dueAt === null ? [] : [{ at: dueAt, command: { type: 'time-out', prompt } }],
  );
  if (pace.dueAt !== null)
    deadlines.push({ at: pace.dueAt, command: { type: 'next', step: pace.step } });
  return deadlines.sort((a, b) => a.at - b.at)[0];
}
