/** Long work that stops after each step, so that a server can let other tables play meanwhile. */
export type Gradual<Result> = Generator<undefined, Result, undefined>;

export function* eachOf<From, To>(all: From[], work: (each: From) => To): Gradual<To[]> {
  const results: To[] = [];
  for (const each of all) {
    results.push(work(each));
    yield;
  }
  return results;
}

export function atOnce<Result>(work: Gradual<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
