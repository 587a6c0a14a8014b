import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Api, type Reply } from '@dodeca/client';
import type { Environment } from '@dodeca/engine';
import { ScriptedDice } from '@dodeca/engine/testing';
import type { Pass } from '@dodeca/protocol';
import type { Role, Store } from '@dodeca/store';
import { onTestFinished } from 'vitest';
import { RULE_SETS } from '../rule-sets.ts';
import { realEnvironment } from '../secrets.ts';
import { type RunningServer, type ServerOptions, startServer } from '../server.ts';
import { createLog } from '../telemetry/log.ts';
import { openGames } from '../upgrades/open-games.ts';
import { Visitor } from './visitor.ts';

export function bodyOf<Body>(reply: Reply<Body>): Body {
  if (!reply.ok) throw new Error(`${reply.status}: ${reply.reason}`);
  return reply.body;
}

/** The real server on loopback and a real database, both gone when the test ends. */
export class Host {
  readonly dice = new ScriptedDice(1);
  /** A test may swap any part of it while the server runs. */
  readonly env: Environment = { ...realEnvironment, dice: this.dice.roll };
  readonly ruleSets = RULE_SETS;
  readonly dataDir: string;
  store!: Store;
  server!: RunningServer;
  /** What the server has logged as a warning or worse. */
  readonly complaints: string[] = [];
  #port = 0;
  #running = false;

  constructor(dataDir?: string) {
    this.dataDir = dataDir ?? mkdtempSync(join(tmpdir(), 'dodeca-test-'));
    onTestFinished(async () => {
      await this.stop();
      if (!dataDir) rmSync(this.dataDir, { recursive: true });
    });
  }

  get origin() {
    return `http://127.0.0.1:${this.#port}`;
  }

  get api() {
    return new Api(this.origin);
  }

  /** As a `tool` it can share another's folder, and so stand in for a second node. */
  async start(options: Partial<ServerOptions> = {}, role: Role = 'server') {
    this.store = await openGames({ dataDir: this.dataDir, databaseUrl: options.databaseUrl }, role);
    this.server = await startServer({
      store: this.store,
      ruleSets: RULE_SETS,
      env: this.env,
      log: createLog('warn', { write: (line) => this.complaints.push(line) }),
      port: this.#port,
      webRoot: this.dataDir,
      trustProxy: false,
      anyoneCanCreate: false,
      ...options,
    });
    this.#port = this.server.network.port;
    this.#running = true;
    return this;
  }

  async stop() {
    if (!this.#running) return;
    this.#running = false;
    await this.server.close();
    await this.store.close();
    // `fetch` has to hear that its idle connections are closed, or it sends the next request down one.
    await sleep(20);
  }

  /** Stops and starts, and waits until these visitors have found their way back. */
  async restart(...visitors: Visitor[]) {
    await this.stop();
    await Promise.all(visitors.map((visitor) => visitor.is('offline')));
    await this.start();
    await Promise.all(visitors.map((visitor) => visitor.is('live')));
  }

  visit(pass: Pass): Visitor {
    const visitor = new Visitor(this.origin, pass);
    onTestFinished(() => visitor.close());
    return visitor;
  }

  async openTable(rules = 'crazy-dungeon'): Promise<Visitor> {
    const table = { name: 'Friday', rules };
    return this.visit(bodyOf(await this.api.createTable(this.server.hostKey, table))).is('live');
  }

  async join(gm: Visitor, name: string): Promise<Visitor> {
    return this.visit(bodyOf(await this.api.takeSeat(gm.pass.table, gm.desk.links.player, name)));
  }

  /** A file of the table's as text, or the status of the refusal. */
  async read(pass: Pass, path: string, moment?: number) {
    const reply = await this.api.download(pass, path, moment);
    return reply.ok ? reply.body.text() : reply.status;
  }

  watch(gm: Visitor): Promise<Visitor> {
    return this.visit({ table: gm.pass.table, key: gm.desk.links.spectator }).is('live');
  }
}

/** Ana's Wren and Ben's Brogg, three goblins, a GM and a spectator. */
export async function gathering(host = new Host(), options: Partial<ServerOptions> = {}) {
  await host.start(options);
  const gm = await host.openTable();
  const ana = await (await host.join(gm, 'Ana')).is('live');
  const ben = await (await host.join(gm, 'Ben')).is('live');
  const spectator = await host.watch(gm);
  await ana.must({ type: 'add-hero', hero: 'wren' });
  await ben.must({ type: 'add-hero', hero: 'brogg' });
  await gm.must({ type: 'place', monster: 'goblin', count: 3 });
  const everyone = [gm, ana, ben, spectator];
  const settled = () => Promise.all(everyone.map((visitor) => visitor.caughtUp()));
  await settled();
  const hurt = (name: string, amount: number) =>
    gm.must({ type: 'rules', command: { type: 'hurt', creature: gm.id(name), amount } });
  return { host, gm, ana, ben, spectator, everyone, settled, hurt };
}
