import { sketchOf, STARTER_PLAN } from '@dodeca/maps';

export const STARTER_SKETCH = sketchOf(STARTER_PLAN);
