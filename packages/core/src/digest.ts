import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** The first `length` hexadecimal digits of a SHA-256. Stored baselines depend on it, so it must never change. */
export function digest(content: string | Uint8Array, length = 32): string {
  const hash = sha256(typeof content === 'string' ? utf8ToBytes(content) : content);
  return bytesToHex(hash.subarray(0, Math.ceil(length / 2))).slice(0, length);
}
