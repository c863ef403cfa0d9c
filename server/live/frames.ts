const WHOLE_TEXT_FRAME = 0x81;
const LENGTH_IN_16_BITS = 126;
const LENGTH_IN_64_BITS = 127;

function headerLength(length: number): number {
  if (length < LENGTH_IN_16_BITS) return 2;
  if (length < 2 ** 16) return 4;
  return 10;
}

/** An unmasked WebSocket text frame, by RFC 6455, of these bytes and then this text. */
export function frameOf(bytes: Buffer, text: string): Buffer {
  const length = bytes.length + Buffer.byteLength(text);
  const start = headerLength(length);
  const frame = Buffer.allocUnsafe(start + length);
  frame[0] = WHOLE_TEXT_FRAME;
  if (start === 2) frame[1] = length;
  if (start === 4) frame.writeUInt16BE(length, frame.writeUInt8(LENGTH_IN_16_BITS, 1));
  if (start === 10) frame.writeBigUInt64BE(BigInt(length), frame.writeUInt8(LENGTH_IN_64_BITS, 1));
  frame.set(bytes, start);
  frame.write(text, start + bytes.length);
  return frame;
}
