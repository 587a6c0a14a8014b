// The log as Markdown.

import {
  type Card,
  type DamageRow,
  facesInWords,
  type FeedEntry,
  type Line,
  type RollRow,
  undoneActions,
} from '@dodeca/protocol';
import type { Store } from '@dodeca/store';
import { heardOn } from '../tables/feed.ts';
import { readLog } from '../tables/log.ts';
import { channelsOf } from '../tables/viewpoint.ts';
import type { Visit } from './vantage.ts';

/** Users' text must stay text in whatever shows the file. */
const escaped = (text: string): string =>
  text.replace(/[\\`*_[\]<>&#|~!$]/g, '\\$&').replace(/\s+/g, ' ');

function sentence(line: Line): string {
  const words = line
    .map((piece) => (typeof piece === 'string' ? escaped(piece) : `**${escaped(piece.strong)}**`))
    .join('');
  return words.replace(/^(\d*)([-+.)])(?= )/, '$1\\$2');
}

function sum({ dice, modifiers, total, real }: RollRow | DamageRow): string {
  const terms = modifiers.map(
    ({ name, amount }) => `, ${escaped(name)} ${amount < 0 ? '−' : '+'}${Math.abs(amount)}`,
  );
  return `${facesInWords(dice).join(' ') || 'no dice'}${real ? ' on real dice' : ''}${terms.join('')} = ${total}`;
}

const workings = ({ rolls, ruling, damage, outcome }: Card): string[] => [
  ...rolls.map((row) => `${escaped(row.who.name)}, ${escaped(row.basis)}: ${sum(row)}`),
  ...(ruling ? [escaped(ruling)] : []),
  ...(damage ? [`${escaped(damage.source)}: ${sum(damage)}`] : []),
  ...(outcome.length > 0 ? [sentence(outcome)] : []),
];

function item({ line, mark, card, heading }: FeedEntry, undone: boolean): string {
  if (heading) return `\n### ${sentence(line)}${undone ? ' (undone)' : ''}\n`;
  const words = `${mark ? `\`${mark}\` ` : ''}${sentence(line)}`;
  if (undone) return `- ~~${words}~~ (undone)`;
  return [`- ${words}`, ...(card ? workings(card) : []).map((each) => `  - ${each}`)].join('\n');
}

export async function transcript(store: Store, { table, viewpoint, upTo }: Visit): Promise<string> {
  const entries: FeedEntry[] = [];
  for await (const { filed } of readLog(store, table.id, 0, upTo))
    entries.push(...heardOn(filed, channelsOf(viewpoint)));
  const { name, seats } = table.broadcaster.tableFor(viewpoint).state.room;
  const who =
    viewpoint.audience === 'gm' ? 'the GM' : (seats[viewpoint.seat ?? '']?.name ?? 'a spectator');
  const undone = undoneActions(entries);
  const lines = [
    `# ${escaped(name)}`,
    '',
    `The log as ${escaped(who)} saw it. Dates are in UTC, and dice in brackets did not count.`,
  ];
  let day = '';
  let group: string | undefined;
  for (const entry of entries) {
    const today = new Date(entry.at).toISOString().slice(0, 10);
    if (today !== day) lines.push('', `## ${(day = today)}`, '');
    if (entry.group !== group)
      lines.push('', `_${escaped((group = entry.group) ?? 'Everyone')}:_`, '');
    lines.push(item(entry, undone.has(entry.action ?? '')));
  }
  return `${lines
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trimEnd()}\n`;
}
