import type { Answer } from '@dodeca/protocol';

/**
 * For a command that replaces a whole value of which a control changes one part. While a change is
 * unanswered the next builds on it, since building on what is shown would take it back.
 */
export function amending<Value>(
  shown: () => Value,
  send: (value: Value) => Promise<Answer>,
): (change: (value: Value) => Value) => Promise<Answer> {
  let unanswered: { value: Value } | null = null;
  return (change) => {
    const asked = { value: change(unanswered ? unanswered.value : shown()) };
    unanswered = asked;
    return send(asked.value).finally(() => {
      if (unanswered === asked) unanswered = null;
    });
  };
}
