import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** It follows from the text alone. A count would tell readers of edits that they never saw. */
export const revisionOf = (text: string): string =>
  bytesToHex(sha256(utf8ToBytes(text)).subarray(0, 8));
