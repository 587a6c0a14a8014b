import { basename } from 'node:path';
import { filesAt, unlessFresh } from './fingerprint.js';
import { fail, run } from './run.js';

/** The build needs the dev dependencies even under NODE_ENV=production. */
const INSTALL = ['install', '--include=dev', '--no-save', '--no-audit', '--loglevel=error'];

function npmInstall() {
  const npm = process.env.npm_execpath;
  return npm?.endsWith('npm-cli.js')
    ? run(process.execPath, [npm, ...INSTALL])
    : run(`npm ${INSTALL.join(' ')}`, [], { shell: true });
}

export function install() {
  const manifests = ['packages', 'apps']
    .flatMap(filesAt)
    .filter((file) => basename(file) === 'package.json');
  unlessFresh(
    {
      inputs: ['package.json', 'package-lock.json', ...manifests],
      outputs: ['node_modules/vite'],
      stamp: 'node_modules/.dodeca-fingerprint',
    },
    () => {
      console.error('Installing dependencies…');
      if (!npmInstall()) fail('The dependencies could not be installed; npm says why above.');
    },
  );
}
