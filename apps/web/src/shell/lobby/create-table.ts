import { notices } from '../../ui/notices.svelte.ts';
import { api } from '../connection/api.ts';
import { hostKey, oweRecovery, rememberedTables } from '../joining/memory.ts';
import { sitDown } from '../joining/sit-down.ts';

/** Numbered if this browser has a table of that name. */
function freeName(plain: string): string {
  const taken = new Set(rememberedTables().map(({ name }) => name));
  let name = plain;
  for (let count = 2; taken.has(name); count++) name = `${plain} ${count}`;
  return name;
}

const todaysName = (): string =>
  `${new Date().toLocaleDateString('en', { weekday: 'long' })}’s Game`;

export async function createTable(
  rules: string,
  wantedName: string,
  adventure?: string,
): Promise<boolean> {
  const name = adventure ? freeName(wantedName) : wantedName.trim() || freeName(todaysName());
  const reply = await api.createTable(hostKey(), { name, rules, adventure });
  if (reply.ok) {
    oweRecovery(reply.body.table, true);
    sitDown(reply.body, name);
  } else notices.show({ text: reply.reason, tone: 'warning' });
  return reply.ok;
}
