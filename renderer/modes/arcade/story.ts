import type { Story } from '../../contract/mode';
import { OCTOBER } from './campaign';
import { keeperOf } from './nights';

/** By the night's id. Each keeper's scenes are named after it. */
const keepersScenes = (deed: string): Story['beforeNight'] =>
  Object.fromEntries(
    OCTOBER.flatMap(({ id }, i) => {
      const keeper = keeperOf(i + 1);
      return keeper ? [[id, `${keeper}-${deed}`]] : [];
    }),
  );

export const STORY: Story = {
  beforeNight: keepersScenes('appears'),
  afterNight: keepersScenes('falls'),
  ending: 'sunrise',
};
