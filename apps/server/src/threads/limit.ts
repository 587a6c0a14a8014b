type Limited = <Result>(work: () => Promise<Result>) => Promise<Result>;

/** Runs so many pieces of work at a time, in the order that they came. */
export function limitTo(atOnce: number): Limited {
  const waiting: (() => void)[] = [];
  let free = atOnce;
  return async (work) => {
    if (free > 0) free--;
    else await new Promise<void>((resolve) => waiting.push(resolve));
    try {
      return await work();
    } finally {
      const next = waiting.shift();
      if (next) next();
      else free++;
    }
  };
}
