import { formatHarvestSave } from '../formats/harvest-save';
import type { HarvestState } from '../rules/harvest/state';

addEventListener('message', ({ data, ports: [reply] }: MessageEvent<HarvestState>) => {
  reply!.postMessage(formatHarvestSave(data));
});
