import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { bytesToHex, managedNonce } from '@noble/ciphers/utils.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { LARGEST_MESSAGE } from '../protocol.ts';

const KEY_BYTES = 32;
const TABLE_BYTES = 16;

export interface Seal {
  /** The table's name on the broker, from which the key cannot be worked out. */
  readonly table: string;
  close(text: string): Uint8Array;
  /** Undefined unless it was closed with the same secret, and is whole. */
  open(bytes: Uint8Array): string | undefined;
}

export function sealOf(secret: string): Seal {
  const encoder = new TextEncoder();
  const derive = (purpose: string, length: number): Uint8Array =>
    hkdf(sha256, encoder.encode(secret), undefined, encoder.encode(purpose), length);
  const cipher = managedNonce(xchacha20poly1305)(derive('kings-corner key', KEY_BYTES));
  return {
    table: bytesToHex(derive('kings-corner table', TABLE_BYTES)),
    close: (text) => cipher.encrypt(encoder.encode(text)),
    open(bytes) {
      if (bytes.length > LARGEST_MESSAGE) return undefined;
      try {
        return new TextDecoder().decode(cipher.decrypt(bytes));
      } catch {
        return undefined;
      }
    },
  };
}
