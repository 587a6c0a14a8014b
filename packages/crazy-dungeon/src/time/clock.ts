import { spanInWords } from '@dodeca/adventuring/public';

/** In seconds. */
export const ROUND = 6;

export const spanText = (seconds: number): string => spanInWords(seconds, ROUND);
