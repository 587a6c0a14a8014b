import { connect, dodeca, furnish, tableId } from '../contenders/dodeca.ts';
import { joinRelay, relay } from '../contenders/relay.ts';
import { paced, type Run } from '../load/drive.ts';
import { withParties } from '../load/party.ts';
import { type Contender, times } from '../load/workload.ts';
import { OURSELVES, running } from '../served.ts';
import { median, type Verdict } from '../verdict.ts';

const SPECTATORS = 1000;
const SECONDS = 20;

/** Runs in a process of its own, so that its work does not count as the players' waiting. */
export async function gatherCrowd(origin: string, key: string | undefined): Promise<void> {
  for (let count = 0; count < SPECTATORS; count += 10) {
    await Promise.all(
      times(10, () => (key ? connect(origin, { table: tableId(0), key }) : joinRelay(origin, 0))),
    );
  }
}

/** `crowd` has the arguments for gathering one, if there is to be one. */
const watched = (contender: Contender, crowd: string[] | null): Promise<Run> =>
  contender.serve(1, (server) =>
    withParties(contender, server.origin, 1, async (parties) => {
      await paced(server, parties, 400, 5);
      const play = async (): Promise<Run> => {
        await paced(server, parties, 10, 3);
        return paced(server, parties, 10, SECONDS);
      };
      return crowd ? running([OURSELVES, 'crowd', server.origin, ...crowd], play) : play();
    }),
  );

export async function benchSpectators(): Promise<Verdict[]> {
  const furnished = furnish();
  const alone = await watched(dodeca(furnished), null);
  const ours = await watched(dodeca(furnished), [furnished.sitting.state.room.links.spectator]);
  const relays = await watched(relay, []);
  return [
    {
      what: 'Server CPU with 1,000 spectators, against the relay',
      unit: 'ms a second',
      value: ours.serverCpuMs / SECONDS,
      against: relays.serverCpuMs / SECONDS,
      most: 1,
    },
    {
      what: 'Players’ median wait with 1,000 spectators, against none',
      unit: 'ms',
      value: median(ours.latencies),
      against: median(alone.latencies),
      most: 3,
    },
  ];
}
