// Preloaded into a process whose peak memory is wanted. Worker threads are counted with it.
if (require('node:worker_threads').isMainThread) {
  process.on('exit', () => require('node:fs').writeSync(3, String(process.resourceUsage().maxRSS)));
}
