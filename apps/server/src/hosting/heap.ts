import { getHeapStatistics, setFlagsFromString } from 'node:v8';

const LARGE_BYTES = 200e6;

/**
 * With memory to spare, V8 lets the heap grow to four times what is in use. That saves time while it
 * is small, and would double the size of a server with hundreds of tables.
 */
export function keepHeapNearUse(): void {
  const watch = setInterval(() => {
    if (getHeapStatistics().used_heap_size < LARGE_BYTES) return;
    setFlagsFromString('--heap-growing-percent=12');
    clearInterval(watch);
  }, 1000).unref();
}
