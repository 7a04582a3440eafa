import { landmarks } from '../../../maze/landmarks';
import { middleOf, TILE, type Tile } from '../../../maze/maze';
import { isInView, progress, sway, type Frame } from '../../../view/frame';
import { placeLesson } from '../../presentation/lessons';
import { defineShowing } from '../../presentation/showing';
import { GRAVES, moodOfGrave, type Graves } from '../graves';

const GLOW = '#9dff5a';

export const GRAVES_SHOWING = defineShowing(GRAVES, {
  ...placeLesson('graves', { art: 'places/hand-open' }, GRAVES.tiles),
  drawOnGround(frame, self) {
    const { pen, textures } = frame;
    const { maze } = self.world.board;
    for (const tile of landmarks(maze, TILE.grave)) {
      const [at, { mood, ticks }] = [middleOf(maze, tile), moodOfGrave(self, tile)];
      if (mood === 'quiet' || !isInView(frame, at)) continue;
      const stirred = mood === 'holding' ? 1 : ticks / self.tuning.stirTicks;
      const x = at.x + (mood === 'stirring' ? 0.06 * sway(frame, 12) : 0);
      pen.draw(textures.glow(GLOW, 2.6), { ...at, alpha: 0.15 + 0.3 * stirred });
      pen.draw(textures.drawing({ art: 'places/grave-stirring' }, 1.45), { x, y: at.y });
    }
  },
  drawHazards(frame, self) {
    for (const tile of landmarks(self.world.board.maze, TILE.grave)) drawHand(frame, self, tile);
  },
  answer(effects, _, { type }, at) {
    if (type === 'hand-grabbed') effects.burst(at, GLOW, 8, 1.4);
  },
  sounds: { 'grave-stirred': 'grave-stirs', 'hand-grabbed': 'hand-grabs' },
});

function drawHand(frame: Frame, self: Graves, tile: Tile): void {
  const { mood, ticks } = moodOfGrave(self, tile);
  const { stirTicks, holdTicks } = self.tuning;
  const at = middleOf(self.world.board.maze, tile);
  if (mood === 'quiet' || !isInView(frame, at)) return;
  // Fingertips first, as a warning; then the whole hand at once.
  const risen =
    mood === 'stirring'
      ? 0.45 * progress(ticks, 0, stirTicks)
      : 1 - progress(ticks, holdTicks - 5, holdTicks);
  const hasHold = self.state.grabs.includes(tile);
  const size = hasHold ? 1.25 : 1.7;
  frame.pen.draw(
    frame.textures.drawing({ art: hasHold ? 'places/hand-shut' : 'places/hand-open' }, size),
    {
      x: at.x,
      y: at.y + (hasHold ? 1.6 : 0.45) - (size / 2) * risen,
      scaleX: 0.5 + 0.5 * risen,
      scaleY: risen,
      rotation: (hasHold ? 0.08 : 0.2) * sway(frame, hasHold ? 7 : 2.5, tile),
    },
  );
}
