import { isUtf8 } from 'node:buffer';
import { UnusableList } from './unusable-list.ts';

const SAMPLE_LENGTH = 4096;
const CONTROL_CHARACTER = /[^\P{Cc}\s]/gu;
const ZERO_WIDTH = /\p{Cf}/gu;

/** The text of a file, however it was encoded, with plain spaces and nothing invisible. */
export function decode(bytes: Buffer): string {
  const text = new TextDecoder(detectEncoding(bytes)).decode(bytes);
  if (isBinary(text)) throw new UnusableList('is binary, not text: save it as plain text or CSV');
  return text.replace(ZERO_WIDTH, '').normalize('NFKC');
}

function detectEncoding(bytes: Buffer): string {
  const mark = bytes.toString('hex', 0, 2);
  if (mark === 'fffe' || isMostlyZero(bytes, 1)) return 'utf-16le';
  if (mark === 'feff' || isMostlyZero(bytes, 0)) return 'utf-16be';
  if (isUtf8(bytes)) return 'utf-8';
  return 'windows-1252';
}

/** English in UTF-16 has a zero in every other byte, which gives it away without a mark. */
function isMostlyZero(bytes: Buffer, parity: 0 | 1): boolean {
  const half = bytes.subarray(0, SAMPLE_LENGTH).filter((_, index) => index % 2 === parity);
  return half.filter((byte) => byte === 0).length > half.length / 2;
}

/** A few stray control characters spoil only their own lines; random bytes have one in ten. */
function isBinary(text: string): boolean {
  if (text.includes('\0') || text.startsWith('%PDF-')) return true;
  const sample = text.slice(0, SAMPLE_LENGTH);
  const controls = sample.match(CONTROL_CHARACTER)?.length ?? 0;
  return controls > Math.max(10, sample.length / 20);
}
