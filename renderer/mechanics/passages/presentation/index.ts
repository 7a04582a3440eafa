import { PASSAGE_COLOURS } from '../../../art/cast';
import { BAKED_DRAWINGS } from '../../../art/tiles';
import { kindAt, middleOf, TILE, type Point } from '../../../maze/maze';
import type { Effects } from '../../../view/effects';
import { placeLesson } from '../../presentation/lessons';
import { defineShowing } from '../../presentation/showing';
import { PASSAGES } from '../passages';

export const PASSAGES_SHOWING = defineShowing(PASSAGES, {
  ...placeLesson('passages', BAKED_DRAWINGS[TILE.passage1]!, PASSAGES.tiles),
  answer(effects, { world }, event, at) {
    if (event.type !== 'passage-taken') return;
    const { maze } = world.board;
    const colour = BAKED_DRAWINGS[kindAt(maze, event.tile).mark]?.colour ?? PASSAGE_COLOURS[0];
    linkEnds(effects, middleOf(maze, event.from), at, colour);
  },
  sounds: { 'passage-taken': 'passage' },
});

/** A streak from one end to the other, so that the eye can follow. */
function linkEnds(effects: Effects, from: Point, to: Point, colour: string): void {
  for (const end of [from, to]) effects.ring(end, colour, 5);
  effects.flash(to, colour, 7);
  effects.add(0.4, ({ pen, textures }, age) => {
    for (let dot = 1; dot < 24; dot++) {
      const along = dot / 24;
      const pose = {
        x: from.x + (to.x - from.x) * along,
        y: from.y + (to.y - from.y) * along,
        scaleX: 0.4 + along,
      };
      if (along > age) pen.draw(textures.spark(colour, 0.7), { ...pose, alpha: 1 - age });
    }
  });
}
