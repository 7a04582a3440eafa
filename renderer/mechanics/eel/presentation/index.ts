import { keptIn } from '../../../view/edges';
import { WHITE } from '../../../view/effects';
import { inTiles, type Frame } from '../../../view/frame';
import { WITCH_FIRE } from '../../../view/warning';
import { showingOfKeeper } from '../../keeper/presentation';

import { drawEdge } from '../../keeper/presentation/targets';
import { areaOf, centreOfArea } from '../../rings/presentation/shapes';
import { blockRinged, EEL, tailOf, type Eel } from '../eel';
import { drawBody, drawTail, TAIL } from './body';

const SIZE = 3.6;

export const EEL_SHOWING = showingOfKeeper(EEL, 'eel', {
  figure: 'eel',
  sizes: [SIZE],
  props: [TAIL],
  debris: '#9fc4ff',
  strike: { arts: ['keepers/eel/strike'], size: 1.35, comes: 'up' },
  bear(frame, _, { at, centre }) {
    // His head is on the lane itself.
    const head = keptIn(
      frame.view,
      { x: centre.x, y: at.y },
      { width: 0.7 * SIZE, height: 0.7 * SIZE },
    );
    return { hasOwnBack: true, centre: head };
  },
  drawBehind(frame, self, bearing) {
    drawRinging(frame, self, bearing.alpha);
    drawBody(frame, self, bearing);
  },
  drawInFront: drawTail,
  openings: ['down'],
  weakSpotOf: (self) => inTiles(tailOf(self)),
  excuseOf: () => ['excuse.eel'],
  voice: 'deep',
  sounds: { strikes: 'water-spouts' },
  lessons: [
    ['eel', 0],
    ['eelRing', 1],
  ],
  epilogue: 'results.eel',
});

/** The block that he is going round, and how near he is to closing his ring. */
function drawRinging(frame: Frame, self: Eel, alpha: number): void {
  const [block, { ringing }] = [blockRinged(self), self.state];
  if (!block || !ringing || ringing.moves > block.rim.length) return;
  const { pen, textures } = frame;
  const pose = { ...centreOfArea(areaOf(self.world.board.maze, block.tiles)), alpha };
  drawEdge(frame, block, WITCH_FIRE, 'solid', alpha);
  pen.draw(textures.dot('#4a0a2a', 1.5), pose);
  pen.draw(textures.arc(WITCH_FIRE, 1.4, ringing.moves / block.rim.length), pose);
  pen.draw(textures.label('!', WHITE, 0.9), pose);
}
