import type { ActionId, Answer } from '@dodeca/protocol';
import { notices } from '../../ui/notices.svelte.ts';
import type { Tabletop } from './tabletop.svelte.ts';

/** Where later work stands in the way, offers to take that back too. */
export async function undo(top: Tabletop, action: ActionId): Promise<Answer> {
  const answer = await top.send({ type: 'undo', action });
  if (answer.ok || answer.code !== 'entangled') return answer;
  notices.show({
    text: answer.reason,
    tone: 'warning',
    offer: { label: 'Rewind', take: () => void top.send({ type: 'rewind', action }) },
  });
  return answer;
}
