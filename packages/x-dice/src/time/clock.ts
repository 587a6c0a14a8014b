import { spanInWords } from '@dodeca/adventuring/public';

/** In seconds. */
export const ROUND = 10;

export const spanText = (seconds: number): string => spanInWords(seconds, ROUND);
