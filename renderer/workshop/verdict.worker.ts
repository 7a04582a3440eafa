/** The work on a maze that would keep the editor waiting. */
import type { Maze } from '../maze/maze';
import { rate } from './rating';
import { surveyRings } from './ring-survey';

const JOBS = { rate, surveyRings };
export type Jobs = typeof JOBS;

addEventListener('message', ({ data }: MessageEvent<{ job: keyof Jobs; maze: Maze }>) =>
  postMessage(JOBS[data.job](data.maze)),
);
