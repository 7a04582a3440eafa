import type { Maze } from '../maze/maze';
import { rate } from './rating';

addEventListener('message', ({ data }: MessageEvent<Maze>) => postMessage(rate(data)));
