/** Neither event fires in every case. Returns a function that stops listening. */
export function whenPageCloses(save: () => void): () => void {
  const listening = new AbortController();
  for (const closing of ['beforeunload', 'pagehide'])
    addEventListener(closing, save, { signal: listening.signal });
  return () => listening.abort();
}
