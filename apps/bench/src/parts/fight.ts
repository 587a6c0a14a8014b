import { fight, foggyHall } from '../bots/scripts.ts';
import { sideBySide } from '../load/side-by-side.ts';
import type { Measurement } from '../report.ts';
import { scaled, type Settings } from '../settings.ts';

const WARM_UP_FIGHTS = 20;
const FIGHTS_A_ROUND = 6;

export async function benchFight({ baseline, scale }: Settings): Promise<Measurement[]> {
  const build = baseline();
  const [now, then] = await sideBySide(build, async (table, server) => {
    await table.play(foggyHall(table));
    let [seed, commands] = [0, 0];
    return async (round) => {
      const before = commands;
      for (let left = scaled(round ? FIGHTS_A_ROUND : WARM_UP_FIGHTS, scale); left > 0; left--) {
        await server.usage({ seed: ++seed });
        commands += await table.play(fight(table));
      }
      return commands - before;
    };
  });
  if (now.dice === 0 || then.dice === 0)
    throw new Error('A server’s dice did not follow the seed: see apps/bench/src/probe.ts.');
  console.log(
    `The fights took ${now.commands} commands and ${now.dice} dice; on ${build.name}, ${then.commands} and ${then.dice}.`,
  );
  return (
    [
      ['cpuUs', 'server CPU', 'µs', 0.4],
      ['bytesToPlayer', 'to a player', 'bytes', 0.5],
      ['plainBytes', 'to a program that takes nothing packed', 'bytes', undefined],
      ['bytesStored', 'stored', 'bytes', 0.7],
    ] as const
  ).map(([cost, name, unit, most]) => ({
    what: `A command of a fight with fog, ${name}, against ${build.name}`,
    unit,
    value: now[cost],
    against: then[cost],
    most,
  }));
}
