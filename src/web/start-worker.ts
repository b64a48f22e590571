/** A worker from code in the page. Having no address of its own, it inherits the page's policy. */
export function startWorker(source: string): Worker {
  const address = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  const worker = new Worker(address);
  // Some browsers read the address only after the constructor has returned.
  worker.addEventListener('message', () => URL.revokeObjectURL(address), { once: true });
  return worker;
}
