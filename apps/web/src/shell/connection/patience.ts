const RETRY_MS = 1000;

/** Asks again for as long as the server is away: a status of 0, or a proxy's 502 to 504. */
export async function untilAnswered<Reply extends { ok: boolean; status?: number }>(
  ask: () => Promise<Reply>,
): Promise<Reply> {
  for (;;) {
    const reply = await ask();
    if (reply.ok || ![0, 502, 503, 504].includes(reply.status ?? 0)) return reply;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}
