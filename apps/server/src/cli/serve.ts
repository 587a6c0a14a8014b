import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { linkPaths } from '@dodeca/protocol';
import { openStore } from '@dodeca/store';
import { Command, InvalidArgumentError, Option } from 'commander';
import express from 'express';
import { pino } from 'pino';
import { RULE_SETS } from '../rule-sets.ts';
import { realChance } from '../secrets.ts';
import { type RunningServer, startServer } from '../server.ts';

interface Flags {
  port: number;
  host?: string;
  data: string;
  databaseUrl?: string;
  publicUrl?: string;
  trustProxy: boolean | number | string;
  anyoneCanCreate: boolean;
  json?: boolean;
}

function port(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

function publicUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url && /^https?:$/.test(url.protocol) && url.pathname === '/') return url.origin;
  throw new InvalidArgumentError('Give an address with no path, such as https://dodeca.example.');
}

function yesOrNo(text: string): boolean {
  if (/^(true|yes|on|1)$/i.test(text)) return true;
  if (/^(false|no|off|0|)$/i.test(text)) return false;
  throw new InvalidArgumentError('Say true or false.');
}

/** A number of proxies, or their addresses as express reads them. */
function proxies(text: string): Flags['trustProxy'] {
  if (/^\d+$/.test(text)) return Number(text);
  if (/^(true|false|)$/i.test(text)) return Number(yesOrNo(text));
  try {
    express().set('trust proxy', text);
    return text;
  } catch {
    throw new InvalidArgumentError('Give a number of proxies, or their addresses or subnets.');
  }
}

const flag = (flags: string, description: string): Option => {
  const option = new Option(flags, description);
  return option.env(`DODECA_${option.name().replaceAll('-', '_').toUpperCase()}`);
};

function announce(server: RunningServer, flags: Flags): void {
  const { origin, open } = server.network.reach();
  const url = flags.publicUrl ?? server.network.localOrigin;
  const hostLink = url + linkPaths.host(server.hostKey);
  const data = flags.databaseUrl ? null : resolve(flags.data);
  if (flags.json) {
    console.log(JSON.stringify({ url, hostLink, port: server.network.port, origin, data }));
    return;
  }
  const others = origin
    ? `Invitations lead to ${origin}`
    : open
      ? 'It is open to your network, but this computer has no network address.'
      : 'Only this computer can reach it. To change that, press "Open to my network" in a table\'s invitation.';
  console.log(
    [
      'Dodeca is running. Open your host link, which lets you create tables:',
      `\n  ${hostLink}\n`,
      others,
      `Games are kept in ${data ?? 'PostgreSQL'}. Press Ctrl-C to stop.`,
    ].join('\n'),
  );
}

async function serve(flags: Flags, webRoot: URL): Promise<void> {
  const { databaseUrl } = flags;
  const store = await openStore(databaseUrl ? { databaseUrl } : { dataDir: flags.data });
  const server = await startServer({
    ...flags,
    store,
    ruleSets: RULE_SETS,
    chance: realChance,
    webRoot: fileURLToPath(webRoot),
    log: pino({ base: null }, process.stderr),
  }).catch(async (error: unknown) => {
    await store.close();
    throw error;
  });
  announce(server, flags);

  await new Promise((stop) => {
    // Not `once`: under npm a Ctrl-C arrives twice, and the second would cut the closing short.
    process.on('SIGINT', stop).on('SIGTERM', stop);
  });
  await server.close();
  await store.close();
}

export const serveCommand = (webRoot: URL): Command =>
  new Command('serve')
    .description('run the server (the default)')
    .addOption(
      flag('--port <number>', 'the port; 0 picks a free one').default(4120).argParser(port),
    )
    .addOption(flag('--host <address>', 'the address to listen on (default: this computer only)'))
    .addOption(flag('--data <dir>', 'the folder for the SQLite database').default('data'))
    .addOption(flag('--database-url <url>', 'keep games in PostgreSQL instead'))
    .addOption(flag('--public-url <url>', 'the address to put in links').argParser(publicUrl))
    .addOption(
      flag(
        '--trust-proxy [proxies]',
        'believe this many reverse proxies, or those at these addresses',
      )
        .default(false)
        .preset('1')
        .argParser(proxies),
    )
    .addOption(
      flag('--anyone-can-create [yes]', 'let people without the host link create tables')
        .default(false)
        .preset('true')
        .argParser(yesOrNo),
    )
    .option('--json', 'print the addresses as JSON')
    .allowExcessArguments()
    .action((flags: Flags, { args: [stray] }: Command) => {
      // As the default command, it also gets any word that names no command.
      if (stray) throw new Error(`there is no command "${stray}". Try dodeca --help.`);
      return serve(flags, webRoot);
    });
