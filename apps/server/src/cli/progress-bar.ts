const WIDTH = 30;

/** Draws only on a terminal, and wipes itself at the end. */
export function progressBar(stream: NodeJS.WriteStream, total: number): (done: number) => void {
  let shown = -1;
  return (done) => {
    const percent = Math.floor((100 * done) / total);
    if (!stream.isTTY || percent === shown) return;
    shown = percent;
    const bar = '█'.repeat(Math.floor((WIDTH * done) / total)).padEnd(WIDTH, '░');
    stream.write(`\r\x1b[K${done < total ? `${bar} ${percent}%` : ''}`);
  };
}
