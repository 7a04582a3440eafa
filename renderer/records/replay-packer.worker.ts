import type { Recording } from '../runs/recording';
import { formatReplay } from '../runs/replay-file';

addEventListener('message', ({ data, ports: [reply] }: MessageEvent<Recording>) => {
  reply!.postMessage(formatReplay(data));
});
