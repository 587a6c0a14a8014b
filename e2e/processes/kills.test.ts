import { setTimeout as sleep } from 'node:timers/promises';
import { seededDice } from '@dodeca/dice';
import { expect, test } from 'vitest';
import { chatter, chatterIn, dodeca, party, until, wholeLog } from './testing/party.ts';

const KILLS = Number(process.env.DODECA_KILLS ?? 8);

test(
  `promises 1 and 2: ${KILLS} kills under load lose no acknowledged command, and repeat none`,
  { timeout: KILLS * 20_000 },
  async () => {
    const server = await dodeca().start();
    const { gm, ana, ben } = await party(server);
    const talk = chatter([gm, gm, ana, ana, ben, ben]);
    let [going, minutes] = [true, 0];
    const clock = () => (gm.table.world as { clock: number }).clock;
    const start = clock();
    const passing = (async () => {
      while (going) {
        if ((await gm.send({ type: 'rules', command: { type: 'pass-time', seconds: 60 } })).ok)
          minutes++;
        else await sleep(20);
      }
    })();

    const roll = seededDice(1);
    for (let kill = 0; kill < KILLS; kill++) {
      const before = talk.acknowledged.length;
      await until(() => talk.acknowledged.length > before);
      await sleep(roll(120));
      await server.stop('SIGKILL');
      await server.start();
    }
    going = false;
    const [said] = await Promise.all([talk.stop(), passing]);

    expect(chatterIn(await wholeLog(server.origin, gm.pass))).toEqual(said);
    expect([clock() - start, minutes > 0]).toEqual([60 * minutes, true]);
    console.log(`${KILLS} kills, ${said.length + minutes} acknowledged commands`);
  },
);
