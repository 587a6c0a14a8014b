import { z } from 'zod';
import { figure } from '@dodeca/protocol';

export interface Bounds {
  least: number;
  most: number;
  step: number;
}

export const whole = (least: number, most: number): Bounds => ({ least, most, step: 1 });

export const AMOUNT = whole(1, 9999);
export const COUNT = whole(0, 999);
export const MODIFIER = whole(-99, 99);
export const SPAN = whole(1, 999);

export const fits = (value: number, { least, most, step }: Bounds): boolean =>
  value >= least && value <= most && Number.isInteger(value / step);

export const demandOf = ({ least, most, step }: Bounds): string =>
  `must be a whole ${step < 1 ? 'or half ' : ''}number from ${figure(least)} to ${most}`;

export const within = (bounds: Bounds): z.ZodNumber =>
  z.number(demandOf(bounds)).refine((value) => fits(value, bounds), demandOf(bounds));
