import { MediaQuery } from 'svelte/reactivity';

/** Panels lie beside the map. On anything smaller there is one thing at a time. */
export const wide = new MediaQuery('(min-width: 900px) and (min-height: 520px)');
/** There is room for a dock on both sides of the map. */
export const roomy = new MediaQuery('min-width: 1200px');
/** The log stays in sight under the other panels, and every tool has a place in the row. */
export const large = new MediaQuery('(min-width: 1800px) and (min-height: 900px)');
/** Two papers lie side by side. */
export const vast = new MediaQuery('min-width: 2200px');
