/** Her wings beat apart from her body, and fold as she drinks a block's light. */
import { keeperLayers } from '../../../art/keepers';
import { middleOf } from '../../../maze/maze';

import { sway, type Frame } from '../../../view/frame';
import { KEEPER } from '../../keeper/keeper';
import { showingOfKeeper } from '../../keeper/presentation';
import { between, centreOver, huddleOf, shareOfStance } from '../../keeper/presentation/bearing';
import { paled, type Bearing } from '../../keeper/presentation/figure';
import { LIGHT } from '../../rings/presentation/colours';
import { areaOf, centreOfArea } from '../../rings/presentation/shapes';
import { mealOf, MOTH, type Moth } from '../moth';

const SIZE = 4.4;
/** Her scale as she feeds, at which she is little bigger than her meal. */
const FEEDING = 0.62;
/** The narrowest that her wings get, and their beats in a second. */
const WINGS = { flying: { least: 0.62, rate: 2.4 }, settled: { least: 0.7, rate: 0.5 } };
const MOTES_A_SECOND = 0.9;

export const MOTH_SHOWING = showingOfKeeper(MOTH, 'moth', {
  figure: 'moth',
  sizes: [SIZE],
  debris: '#ff9ab8',
  strike: { arts: ['keepers/moth/strike'], size: 1.45, comes: 'down' },
  bear,
  drawBehind(frame, self, bearing) {
    drawMeal(frame, self, bearing);
    drawWings(frame, bearing);
  },
  openings: ['lurking'],
  excuseOf: () => ['excuse.moth'],
  voice: 'shrill',
  sounds: { strikes: 'dust-falls', travels: 'moth-flits' },
  lessons: [
    ['moth', 0],
    ['mothWalls', 1],
  ],
  epilogue: 'results.moth',
});

function bear(frame: Frame, { world }: Moth, { at, centre }: Bearing): Partial<Bearing> {
  const { y } = centreOver(frame, { x: at.x, y: at.y + 0.1 * sway(frame, 1.2) }, SIZE);
  const keeper = KEEPER.of(world);
  const flying = { hasOwnBack: true, centre: { x: centre.x, y } };
  if (keeper.state.stance !== 'lurking') return flying;
  const scale = huddleOf(frame, keeper, FEEDING);
  const settled = between(flying.centre, { x: at.x, y: at.y - 0.3 }, (1 - scale) / (1 - FEEDING));
  return { ...flying, pose: 'feeding', centre: settled, scaleX: scale, scaleY: scale };
}

function drawWings(frame: Frame, bearing: Bearing): void {
  const { pose, phase, centre, scaleX, scaleY, rotation, alpha, isPale } = bearing;
  const { least, rate } = WINGS[pose === 'feeding' || isPale ? 'settled' : 'flying'];
  const spread = least + ((1 - least) * (1 + sway(frame, rate))) / 2;
  const wings = frame.textures.drawing(keeperLayers('moth', pose, phase)[0]!, SIZE);
  frame.pen.draw(isPale ? paled(frame, wings) : wings, {
    ...centre,
    scaleX: 1.15 * scaleX * spread,
    scaleY,
    rotation,
    alpha,
  });
}

/** The dark closes over the block as its light runs up her tongue. */
function drawMeal(frame: Frame, self: Moth, { at, alpha }: Bearing): void {
  const { pen, textures, comfort, motionTime } = frame;
  const [keeper, meal, { maze }] = [KEEPER.of(self.world), mealOf(self), self.world.board];
  if (!meal || keeper.state.stance !== 'lurking') return;
  const eaten = shareOfStance(frame, keeper);
  const area = areaOf(maze, meal.rim);
  pen.draw(textures.glow('#05020c', 4), {
    ...centreOfArea(area),
    scaleX: area.width / 3,
    scaleY: area.height / 3,
    alpha: eaten * alpha,
    isSoft: true,
  });
  meal.rim.forEach((tile, i) => {
    // The golden ratio spreads them evenly in time.
    const flown = ((comfort.reducedMotion ? 0 : motionTime * MOTES_A_SECOND) + 0.618 * i) % 1;
    pen.draw(textures.spark(LIGHT.edge, 0.55), {
      ...between(middleOf(maze, tile), { x: at.x, y: at.y + 0.5 }, flown ** 2),
      alpha: alpha * Math.min(1, 4 * flown) * (1 - 0.6 * eaten),
    });
  });
}
