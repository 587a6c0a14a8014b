/**
 * Keeps an answer for as long as both arguments are the very same objects. The game's state is
 * never changed in place, so it cannot be out of date. Callers must not change it either.
 */
export function remembered<Subject extends object, Setting, Answer>(
  workOut: (subject: Subject, setting: Setting) => Answer,
): (subject: Subject, setting: Setting) => Answer {
  const known = new WeakMap<Subject, { setting: Setting; answer: Answer }>();
  return (subject, setting) => {
    const last = known.get(subject);
    if (last && last.setting === setting) return last.answer;
    const answer = workOut(subject, setting);
    known.set(subject, { setting, answer });
    return answer;
  };
}
