import { LAST_PART } from '@dodeca/protocol';
import { inflateSync } from 'fflate';
import { Decoder, Encoder } from 'socket.io-parser';

const utf8 = new TextDecoder();

function joined(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let filled = 0;
  for (const part of parts) {
    whole.set(part, filled);
    filled += part.length;
  }
  return whole;
}

/** Puts together a message that comes packed. A `DecompressionStream` would let later ones overtake it. */
class PartsDecoder extends Decoder {
  #parts: Uint8Array[] = [];

  override add(data: unknown): void {
    if (typeof data === 'string') {
      super.add(data);
      return;
    }
    const bytes = new Uint8Array(data as ArrayBuffer);
    this.#parts.push(bytes.subarray(1));
    if (bytes[0] === LAST_PART) super.add(utf8.decode(inflateSync(joined(this.#parts.splice(0)))));
  }

  override destroy(): void {
    this.#parts = [];
    super.destroy();
  }
}

export const partsParser = { Encoder, Decoder: PartsDecoder };
