import { refuse } from '../../shared/errors.ts';
import { hashFor, randomToken } from '../secrets.ts';
import type { Storage } from '../store/document.ts';
import { keyOf } from '../store/format.ts';
import { create, find, type Kind } from '../store/kind.ts';

const LIFETIME_SECONDS = 600;
const CODE_BYTES = 16;

const TRANSFER: Kind<{ sealedToken: string; expiresAt: number }> = {
  name: 'transfer',
  blank: {},
  ttlSeconds: () => LIFETIME_SECONDS,
};

function idOf(code: string): string {
  return hashFor('transfer id', code).toString('base64url');
}

/** A one-time pad made from the code, which is never stored. Applied twice, it undoes itself. */
function toggleSeal(token: string, code: string): string {
  const pad = hashFor('transfer pad', code);
  const bytes = Buffer.from(token, 'base64url').map((byte, index) => byte ^ pad.readUInt8(index));
  return Buffer.from(bytes).toString('base64url');
}

/** A short-lived code that another device can exchange, once, for this token. */
export async function offerTransfer(
  { store, clock }: Storage,
  token: string,
): Promise<{ code: string; expiresAt: number }> {
  const code = randomToken(CODE_BYTES);
  const expiresAt = clock() + LIFETIME_SECONDS * 1000;
  await create(store, TRANSFER, idOf(code), { sealedToken: toggleSeal(token, code), expiresAt });
  return { code, expiresAt };
}

export async function claimTransfer({ store, clock }: Storage, code: string): Promise<string> {
  const transfer = (await find(store, TRANSFER, idOf(code))) ?? refuse('link_expired');
  const isFirstClaim = await store.delete(keyOf(TRANSFER.name, idOf(code)));
  if (!isFirstClaim || clock() >= transfer.expiresAt) refuse('link_expired');
  return toggleSeal(transfer.sealedToken, code);
}
