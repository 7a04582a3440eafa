/**
 * A night of Endless, made for rings. A drawn silhouette is measured out and shared among blocks, and
 * is then given its crypt, its errand, its place's rule and its wisps, all in the silhouette's symmetry.
 */
import { pointAt, TILE, type Maze, type Point, type TileKind } from '../../maze';
import { createRandom } from '../../random';
import { digCrypt } from './crypt';
import { BY_ERRAND } from './errands';
import { FEATURES } from './features';
import { buildBlocks } from './masonry';
import { hasCryptOnTop, hasThrone, type TownOrder } from './order';
import { outlineFor, PLOT, plotsOf, type Outline } from './outline';
import { bedFirstRing, bedWisps, setPumpkins, sweepSpareSweets } from './provisions';
import { mazeOf, siteOf, type Site } from './site';
import { lotOf, surveyOf, type Survey } from './survey';

export type { Place, TownOrder } from './order';

/** In tiles, from its middle. Any less and the king hides its rim; any more and a line of 22 cannot ring it. */
const THRONE_REACH = 2;

/** The same order always gives the same town. It has no theme. */
export function generateTown(order: TownOrder): Maze {
  const random = createRandom(order.seed);
  const outline = outlineFor(order, random);
  const survey = surveyOf(outline, order, random);
  const { width, height } = survey;
  const marks = buildBlocks(outline, survey, order, random);
  const home = plotsOf(outline).find(({ mark }) => mark === PLOT.start)!;
  const heart = heartOf(outline, survey, home);
  if (hasThrone(order)) raiseThrone(marks, width, heart);
  const site = siteOf({ width, height, marks, random, flips: outline.flips }, lotOf(survey, home));

  bedFirstRing(site);
  // On a run the ghosts wait along the way.
  if (order.errand !== 'outrun')
    digCrypt(site, order.ghosts, hasCryptOnTop(order) ? { x: (width - 1) / 2, y: 0 } : heart);
  BY_ERRAND[order.errand](site, order);
  setPumpkins(site, order);
  FEATURES[order.place](site, order);
  bedWisps(site, order);
  if (order.errand === 'gather') sweepSpareSweets(site);
  return trimmed(site);
}

/** The place for a crypt or a throne: as drawn, or else on the side that is farther from the start. */
function heartOf(outline: Outline, survey: Survey, start: Point): Point {
  const [drawn] = [PLOT.crypt, PLOT.cryptSite, PLOT.square]
    .map((wanted) => plotsOf(outline).filter(({ mark }) => mark === wanted))
    .filter((it) => it.length > 0);
  if (!drawn)
    return { x: (survey.width - 1) / 2, y: 2 * start.y < outline.height ? survey.height : 0 };
  const [first, last] = [lotOf(survey, drawn[0]!), lotOf(survey, drawn.at(-1)!)];
  return { x: (first.left + last.right) / 2, y: (first.top + last.bottom) / 2 };
}

/** Over the square's monument. */
function raiseThrone(marks: TileKind[], width: number, { x, y }: Point): void {
  const seat = Math.floor(y) * width + Math.floor(x);
  for (let row = -THRONE_REACH; row <= THRONE_REACH; row++)
    marks.fill(TILE.wall, seat + row * width - THRONE_REACH, seat + row * width + THRONE_REACH + 1);
  marks[seat] = TILE.king;
}

/** To one tile of wall beyond whatever is farthest out. */
function trimmed(site: Site): Maze {
  const open = [...site.marks.keys()].filter((it) => site.marks[it] !== TILE.wall);
  const xs = open.map((it) => pointAt(site, it).x);
  const [left, right] = [Math.min(...xs) - 1, Math.max(...xs) + 1];
  const [top, bottom] = [pointAt(site, open[0]!).y - 1, pointAt(site, open.at(-1)!).y + 1];
  const marks = site.marks.filter((_, tile) => {
    const { x, y } = pointAt(site, tile);
    return x >= left && x <= right && y >= top && y <= bottom;
  });
  return mazeOf({ width: right - left + 1, height: bottom - top + 1, marks });
}
