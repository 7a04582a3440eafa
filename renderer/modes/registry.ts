import { ARCADE } from './arcade/mode';
import { CLASSIC } from './classic/mode';
import { DAILY } from './daily/mode';
import { ENDLESS } from './endless/mode';
import { HARVEST } from './harvest/mode';
import type { Mode } from '../contract/mode';
import { ROOFTOPS } from './rooftops/mode';
import { VERSUS } from './versus/mode';
import { WITCHING } from './witching/mode';

/** In the order that menus list them, each under the name of its folder. */
const REGISTRY = {
  arcade: ARCADE,
  witching: WITCHING,
  daily: DAILY,
  endless: ENDLESS,
  versus: VERSUS,
  rooftops: ROOFTOPS,
  harvest: HARVEST,
  classic: CLASSIC,
};

export type ModeName = keyof typeof REGISTRY;
export const MODES: Record<ModeName, Mode> = REGISTRY;
export const MODE_NAMES = Object.keys(REGISTRY) as ModeName[];
