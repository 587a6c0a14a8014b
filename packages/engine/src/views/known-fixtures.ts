import { chunkAt, type FixtureKind, type Fixtures, type Point } from '@dodeca/maps';
import { type Fogged, isExplored } from '../game/fog/vision.ts';

/** Those of one kind of fixture that the party knows of. After a move, only the nearby are looked at. */
export class KnownFixtures<Fixture extends Fixtures[FixtureKind]> {
  readonly #placesOf: (fixture: Fixture) => Point[];
  readonly #shown: (fixture: Fixture, explored: boolean) => Fixture | null;
  readonly #chunks = new WeakMap<Fixture, Set<number>>();
  #all: Record<string, Fixture> | undefined;
  #ids: string[] = [];
  #byChunk = new Map<number, Set<string>>();
  #known: Record<string, Fixture> = {};

  constructor(
    placesOf: (fixture: Fixture) => Point[],
    shown = (fixture: Fixture, explored: boolean): Fixture | null => (explored ? fixture : null),
  ) {
    const traced = new WeakMap<Fixture, Point[]>();
    this.#placesOf = (fixture) => {
      const places = traced.get(fixture) ?? placesOf(fixture);
      traced.set(fixture, places);
      return places;
    };
    this.#shown = shown;
  }

  /** `changed` are the chunks whose fog is not as it was at the last call. */
  of(all: Record<string, Fixture>, scene: Fogged, changed: number[]): Record<string, Fixture> {
    const show = (fixture: Fixture | undefined): Fixture | null =>
      fixture
        ? this.#shown(
            fixture,
            this.#placesOf(fixture).some((at) => isExplored(scene, at)),
          )
        : null;

    if (all !== this.#all) this.#file(all);
    else if (
      changed.every((chunk) =>
        [...(this.#byChunk.get(chunk) ?? [])].every(
          (id) => id in this.#known === (show(all[id]) !== null),
        ),
      )
    )
      return this.#known;
    // In the order of their ids, since the order in which they were made is the GM's business.
    this.#known = Object.fromEntries(
      this.#ids.flatMap((id) => {
        const shown = show(all[id]);
        return shown ? [[id, shown]] : [];
      }),
    );
    return this.#known;
  }

  #file(all: Record<string, Fixture>): void {
    [this.#all, this.#ids, this.#byChunk] = [
      all,
      Object.keys(all).sort(),
      new Map<number, Set<string>>(),
    ];
    for (const [id, fixture] of Object.entries(all)) {
      // A long stroke has thousands of places, and all are filed again when one is added.
      const chunks = this.#chunks.get(fixture) ?? new Set(this.#placesOf(fixture).map(chunkAt));
      this.#chunks.set(fixture, chunks);
      for (const chunk of chunks)
        this.#byChunk.set(chunk, (this.#byChunk.get(chunk) ?? new Set<string>()).add(id));
    }
  }
}
