// Whole numbers as short text: signed Exp-Golomb codes, six bits to a character. A 0 takes one bit
// and a ±1 three, so it suits the differences between neighbours.

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const DIGIT_BITS = 6;

/** Each must lie within ±2²⁴. */
export function packNumbers(numbers: readonly number[]): string {
  const digits: string[] = [];
  let bits = 0;
  let count = 0;
  function write(value: number, width: number): void {
    bits = (bits << width) | value;
    for (count += width; count >= DIGIT_BITS;)
      digits.push(DIGITS.charAt((bits >> (count -= DIGIT_BITS)) & 0b111111));
  }
  for (const number of numbers) {
    const code = number > 0 ? 2 * number : 1 - 2 * number;
    const width = 32 - Math.clz32(code);
    write(0, width - 1);
    write(code, width);
  }
  write(0, DIGIT_BITS - 1);
  return digits.join('');
}

/** Gives a function that reads the next number. */
export function numbersIn(text: string): () => number {
  let place = 0;
  function bit(): number {
    const digit = text[Math.floor(place / DIGIT_BITS)];
    if (digit === undefined) throw new Error('The packed numbers have run out.');
    return (DIGITS.indexOf(digit) >> (DIGIT_BITS - 1 - (place++ % DIGIT_BITS))) & 1;
  }
  return () => {
    let [zeros, code] = [0, 1];
    while (bit() === 0) zeros++;
    while (zeros-- > 0) code = 2 * code + bit();
    return code % 2 === 0 ? code / 2 : (1 - code) / 2;
  };
}
