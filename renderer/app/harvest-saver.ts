import { formatHarvestSave } from '../formats/harvest-save';
import { saveHarvest } from '../modes/harvest/rules/game';
import type { Harvest } from '../modes/harvest/rules/state';
import type { Saver } from '../play/run';

let worker: Worker | undefined;

/** Packing a save takes longer than a frame, so during play another thread does it. */
export const HARVEST_SAVER: Saver<Harvest> = {
  packNow: (game) => formatHarvestSave(saveHarvest(game)),

  pack(game) {
    worker ??= new Worker(new URL('./harvest-saver.worker.ts', import.meta.url), {
      type: 'module',
    });
    const { port1, port2 } = new MessageChannel();
    worker.postMessage(saveHarvest(game), [port2]);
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
  },
};
