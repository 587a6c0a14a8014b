import { crazyDungeon } from '@dodeca/crazy-dungeon';
import { AUDIENCES, sceneOf, seatViewer, tableViewer } from '@dodeca/engine';
import { timed } from '../stopwatch.ts';
import { median, type Measurement } from '../report.ts';
import { inLabyrinth } from './in-labyrinth.ts';
import { LARGE, type Scale, TENTH, tourOf } from './labyrinth.ts';

const WINDOW = 200;
const ROUNDS = 5;
const UNSEEN = 3000;

/** Gives a function that plays so many more moves, from some way along the tour if asked, and says what one cost in ms. */
function walker(scale: Scale): (moves: number, from?: number) => number {
  const table = inLabyrinth(scale);
  const { layout, tokens } = sceneOf(table.state.game);
  const heroes = Object.values(table.state.game.creatures).flatMap(({ id, side }) =>
    side === 'party' ? id : [],
  );
  const start = tokens[heroes[0] ?? ''] ?? [0, 0];
  table.send({ type: 'move-group', moves: heroes.map((creature) => ({ creature, to: start })) });
  const tour = tourOf(layout, start);

  const viewers = [
    ...AUDIENCES.map((audience) => tableViewer(crazyDungeon, audience, table.state)),
    ...table.seats.map((seat) => seatViewer(crazyDungeon, seat, table.state)),
  ];
  let made = 0;

  return (moves, from) => {
    if (from !== undefined) {
      made = from * heroes.length;
      table.send({
        type: 'move-group',
        moves: heroes.map((creature) => ({ creature, to: tour[from] ?? start })),
      });
    }
    return (
      timed(() => {
        for (const last = made + moves; made < last; made++) {
          const to = tour[Math.floor(made / heroes.length) % tour.length] ?? start;
          const creature = heroes[made % heroes.length] ?? '';
          const { state, changes, events } = table.send({ type: 'move', creature, to }, 1);
          JSON.stringify(events);
          for (const viewer of viewers) JSON.stringify(viewer.step(state, changes));
        }
      }).wallMs / moves
    );
  };
}

export function benchMoves(): Measurement[] {
  walker(TENTH)(1000);
  const [large, tenth] = [walker(LARGE), walker(TENTH)];
  large(50);
  tenth(50);
  const rounds = Array.from({ length: ROUNDS }, () => [large(WINDOW), tenth(WINDOW)] as const);
  const [early, small] = [median(rounds.map(([ms]) => ms)), median(rounds.map(([, ms]) => ms))];

  // A fresh table is timed turn about with the old one, so that a busy machine slows both.
  large(5000 - 50 - ROUNDS * WINDOW);
  const fresh = walker(LARGE);
  fresh(50);
  // Both then walk the same way, over ground that neither has seen.
  for (const table of [large, fresh]) table(4, UNSEEN);
  const later = Array.from({ length: ROUNDS }, () => [large(WINDOW), fresh(WINDOW)] as const);

  return [
    {
      what: 'A move with sight, against a map a tenth the size',
      unit: 'ms',
      value: early,
      against: small,
      most: 2,
    },
    {
      what: 'A move after 5,000, against one after 50',
      unit: 'ms',
      value: median(later.map(([ms]) => ms)),
      against: median(later.map(([, ms]) => ms)),
      most: 1,
    },
  ];
}
