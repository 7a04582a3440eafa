import { formatHarvestSave } from '../formats/harvest-save';
import type { HarvestState } from '../modes/harvest/rules/state';

addEventListener('message', ({ data, ports: [reply] }: MessageEvent<HarvestState>) => {
  reply!.postMessage(formatHarvestSave(data));
});
