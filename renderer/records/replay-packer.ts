import type { Recording } from '../runs/recording';

let worker: Worker | undefined;

/** Packing a replay takes longer than a frame, so during play another thread does it. */
export async function formatReplayApart(recording: Recording): Promise<Uint8Array> {
  worker ??= new Worker(new URL('./replay-packer.worker.ts', import.meta.url), { type: 'module' });
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(recording, [port2]);
  return new Promise((resolve, reject) => {
    worker!.onerror = (error) => {
      worker = undefined;
      reject(error);
    };
    port1.onmessage = ({ data }) => {
      port1.close();
      resolve(data);
    };
  });
}
