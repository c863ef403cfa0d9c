import { createHash, randomBytes, randomInt } from 'node:crypto';

// No vowels, so that a code spells nothing, and no 0, 1 or L, which are misread.
const CODE_ALPHABET = 'BCDFGHJKMNPQRSTVWXZ23456789';

export function randomCode(length: number): string {
  return Array.from({ length }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('');
}

export function randomToken(bytes: number): string {
  return randomBytes(bytes).toString('base64url');
}

/** Hashes for different purposes tell nothing about each other. */
export function hashFor(purpose: string, secret: string): Buffer {
  return createHash('sha256').update(`wordrace:${purpose}:${secret}`).digest();
}
