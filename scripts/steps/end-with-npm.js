/**
 * npm hands SIGTERM to the shell between us, and some shells die without handing it on.
 * Left alone, the server would keep its port with nobody to stop it.
 */
export function endWithNpm() {
  if (!process.env.npm_lifecycle_event) return;
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 100).unref();
}
