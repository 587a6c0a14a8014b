import { api } from '../arrival/api.ts';
import { hostKey, rememberedTables } from '../arrival/memory.ts';
import { sitDown } from '../arrival/sit-down.ts';
import { notices } from '../ui/notices.svelte.ts';

/** Keeps a double click from making two tables. */
let creating = false;

/** Such as "Friday’s Game", numbered if this browser has one of that name. */
function defaultName(): string {
  const plain = `${new Date().toLocaleDateString('en', { weekday: 'long' })}’s Game`;
  const taken = new Set(rememberedTables().map(({ name }) => name));
  let name = plain;
  for (let count = 2; taken.has(name); count++) name = `${plain} ${count}`;
  return name;
}

export async function createTable(rules: string, wantedName = ''): Promise<void> {
  if (creating) return;
  creating = true;
  const name = wantedName.trim() || defaultName();
  const reply = await api.createTable(hostKey(), { name, rules });
  creating = false;
  if (reply.ok) sitDown(reply.body, name);
  else notices.show({ text: reply.reason, tone: 'warning' });
}
