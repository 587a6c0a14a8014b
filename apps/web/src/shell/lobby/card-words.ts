import { type FightView, inWords, type TableSummary } from '@dodeca/protocol';

const MINUTE_MS = 60_000;
const MINUTES_IN = [
  ['year', 365 * 24 * 60],
  ['month', 30 * 24 * 60],
  ['day', 24 * 60],
  ['hour', 60],
  ['minute', 1],
] as const;

export function ago(then: number, now: number): string {
  const minutes = (now - then) / MINUTE_MS;
  const span = MINUTES_IN.find(([, length]) => minutes >= length);
  if (!span) return 'just now';
  const [unit, length] = span;
  const words = new Intl.RelativeTimeFormat('en', { numeric: 'auto' });
  return words.format(-Math.floor(minutes / length), unit);
}

export function roundWords({ round, phase, phases }: FightView): string {
  const now = phases.find(({ id }) => id === phase);
  return now
    ? `Round ${round}, ${[now.mark, now.name].filter(Boolean).join(' ')}`
    : `Round ${round}`;
}

export function roleWords({ role, seat, view }: TableSummary): string {
  if (role === 'gm') return view?.seats[seat ?? '']?.isOwner ? 'you are the GM' : 'you are a co-GM';
  if (role === 'spectator') return 'you watch';
  if (role === 'knocking') return 'Waiting for the GM to let you in';
  const own = Object.values(view?.creatures ?? {}).filter(({ owner }) => owner === seat);
  if (own.length === 0) return 'you are a player';
  return `you play ${inWords(own.map(({ name }) => name))}`;
}
