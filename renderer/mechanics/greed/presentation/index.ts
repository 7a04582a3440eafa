import { ghostLayers } from '../../../art/cast';
import { DX, DY } from '../../../maze/direction';
import { isDangerous } from '../../../rules/collisions';
import { ALARM } from '../../../view/effects';
import { isInView, type Frame } from '../../../view/frame';
import { presenceOf } from '../../../view/ghost-figure';
import { after, lineOfLesson } from '../../presentation/lessons';
import { defineShowing } from '../../presentation/showing';
import { GREED, hurryOf, type Greed } from '../greed';

/** As a percentage gained: they can look no more eager than this. */
const TWICE_AS_FAST = 100;
const LESSON = { id: 'greed', art: ghostLayers('grim', 'bold', 0) } as const;
const MOST_SPARKS = 5;

/** From 0 to 1. */
const eagernessOf = (self: Greed): number =>
  Math.min(1, hurryOf(self) / Math.min(self.tuning.mostPercent, TWICE_AS_FAST));

export const GREED_SHOWING = defineShowing(GREED, {
  drawUnderGhosts: drawWakes,
  urgencyOf: (self) => eagernessOf(self) || undefined,
  lessons: [
    { ...LESSON, rank: 66, applies: (self) => eagernessOf(self) > 0.2, isLearned: after(4) },
  ],
  help: (t) => [lineOfLesson(t, LESSON)],
});

/** Each ghost burns, and the faster it is the longer its tail of sparks. */
function drawWakes(frame: Frame, self: Greed): void {
  const eagerness = eagernessOf(self);
  if (eagerness === 0) return;
  const { pen, textures, comfort, motionTime } = frame;
  for (const ghost of self.world.ghosts) {
    const { x, y, visibility } = frame.glideOf(ghost);
    if (!isDangerous(ghost) || !isInView(frame, { x, y })) continue;
    const alpha = visibility * presenceOf(frame, ghost);
    pen.draw(textures.glow(ALARM, 3), { x, y, alpha: alpha * (0.25 + 0.45 * eagerness) });
    const sparks = Math.ceil(MOST_SPARKS * eagerness);
    for (let i = 0; i < sparks; i++) {
      const age = ((comfort.reducedMotion ? 0 : 2.5 * motionTime) + i / sparks) % 1;
      const [back, aside] = [0.7 + (0.5 + eagerness) * age, 0.3 * ((i % 3) - 1)];
      pen.draw(textures.spark(ALARM, 0.5), {
        x: x - DX[ghost.dir] * back + DY[ghost.dir] * aside,
        y: y - DY[ghost.dir] * back + DX[ghost.dir] * aside,
        alpha: alpha * (1 - age),
      });
    }
  }
}
