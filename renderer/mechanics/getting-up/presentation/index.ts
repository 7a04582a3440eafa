/** A catch takes the line for good, so it is seen to leave the maze, and not to lie down where it could be fetched. */
import { ghostLayers } from '../../../art/cast';
import type { Point } from '../../../maze/maze';
import { ALARM, type Effects } from '../../../view/effects';
import { inTiles, progress } from '../../../view/frame';
import { after, lineOfLesson } from '../../presentation/lessons';
import { defineShowing } from '../../presentation/showing';
import { wispTexture } from '../../wisps/presentation/figures';
import { GETTING_UP } from '../getting-up';

const LESSON = { id: 'lineFlees', art: ghostLayers('wail', 'bold', 0) } as const;
/** Panic takes `spreadSeconds` to run down a line of any length. All are gone before the hero is up. */
const FLIGHT = { seconds: 1.3, spreadSeconds: 0.4 };
/** In tiles. */
const REACH = { outwards: 4, upwards: 5, flutter: 0.2 };

export const GETTING_UP_SHOWING = defineShowing(GETTING_UP, {
  answer(effects, { world }, event) {
    if (event.type !== 'wisps-fled') return;
    const hero = inTiles(world.heroes.find(({ seat }) => seat === event.seat)!);
    event.places.forEach((place, nth, line) =>
      flee(effects, inTiles(place), hero, nth, (FLIGHT.spreadSeconds * nth) / line.length),
    );
    effects.loss({ x: hero.x, y: hero.y - 1 }, event.places.length, ALARM);
  },
  captioned: ['wisps-fled'],
  lessons: [
    {
      ...LESSON,
      rank: 25,
      applies: ({ world, tuning }) =>
        tuning.losesLine && world.heroes.some(({ caughtAt }) => caughtAt !== null),
      isLearned: after(1),
    },
  ],
  help: (t, { tuning }) => (tuning.losesLine ? [lineOfLesson(t, LESSON)] : []),
});

/** It stays where it was until its turn, then bolts up and away from the catch. */
function flee(effects: Effects, from: Point, fright: Point, nth: number, waits: number): void {
  const fan = ((nth * 5) % 11) / 5 - 1;
  const away = Math.atan2(from.y - fright.y, from.x - fright.x) + fan;
  const lasts = waits + FLIGHT.seconds;
  effects.add(lasts, (frame, age) => {
    const flown = progress(age * lasts, waits, lasts);
    const along = frame.comfort.reducedMotion ? 0 : flown;
    const outwards = REACH.outwards * along * (2 - along);
    frame.pen.draw(wispTexture(frame, 'scared', nth % 3), {
      x: from.x + outwards * Math.cos(away) + REACH.flutter * Math.sin(20 * along),
      y: from.y + outwards * Math.sin(away) - REACH.upwards * along ** 2,
      scaleX: 1 - 0.5 * along ** 2,
      alpha: 1 - progress(flown, 0.5, 1),
    });
  });
}
