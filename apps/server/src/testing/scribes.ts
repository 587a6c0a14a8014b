import { Scribe } from '@dodeca/client';
import { ChangeSet } from '@dodeca/journal';
import { onTestFinished } from 'vitest';
import { until } from './visitor.ts';

/** A visitor who has a shared page open, as the browser would. */
export async function writer(api, client, page: string, kept?) {
  const fetch = (query) => api.journal(client.pass, `handouts/${page}/live`, query);
  const scribe = new Scribe(page, kept ?? (await fetch({})).body, { client, fetch });
  const follow = () => queueMicrotask(() => scribe.follow());
  client.socket.onAny(follow);
  onTestFinished(() => scribe.stop());
  follow();
  const { typist } = scribe;
  return {
    scribe,
    typist,
    /** After the first place where `after` stands, or else at the end. */
    type(insert: string, after?: string) {
      const { text } = typist;
      const from = after === undefined ? text.length : text.indexOf(after) + after.length;
      scribe.type(ChangeSet.of({ from, insert }, text.length));
    },
  };
}

/** The text that they all come to. */
export async function agreed(...writers: Awaited<ReturnType<typeof writer>>[]) {
  const [{ typist: first }] = writers;
  await until(() => writers.every(({ typist }) => typist.isSaved && typist.text === first.text));
  return first.text;
}
