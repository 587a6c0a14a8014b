/**
 * Works an answer out again only if an argument is a new object, and keeps it while the first lives.
 * That is sound because a state is never changed in place. Nor may a caller change the answer.
 */
export function cached<Args extends [object, ...unknown[]], Answer>(
  workOut: (...args: Args) => Answer,
): (...args: Args) => Answer {
  const known = new WeakMap<object, { args: Args; answer: Answer }>();
  return (...args) => {
    const last = known.get(args[0]);
    if (last?.args.every((arg, index) => arg === args[index])) return last.answer;
    const answer = workOut(...args);
    known.set(args[0], { args, answer });
    return answer;
  };
}
