// Loaded into a server, it makes a rule throw halfway: no d13 can be rolled.

import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';

const { randomInt } = crypto;

crypto.randomInt = (least, past) => {
  if (past === 14) throw new Error('The d13 rolled under the sofa.');
  return randomInt(least, past);
};
syncBuiltinESMExports();
