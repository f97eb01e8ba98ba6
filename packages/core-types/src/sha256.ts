import { sha256 as portable } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/**
 * The SHA-256 of a text's UTF-8, in hex. Node's is several times as fast, and is used where it
 * exists. It isn't imported, so that a bundle for a browser or a worker has nothing to resolve.
 */
export function sha256(text: string): string {
  const native = globalThis.process?.getBuiltinModule?.('crypto');
  return native?.hash ? native.hash('sha256', text) : bytesToHex(portable(utf8ToBytes(text)));
}
