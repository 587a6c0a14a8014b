import type { Item as Listed } from '@dodeca/adventuring/public';

export interface Item extends Listed {
  load: number;
  light?: { hours: number; needs: 'flame' | 'metal' };
}
