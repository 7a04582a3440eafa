/**
 * A night of Endless, made for rings. A drawn silhouette is measured out and shared among blocks, and
 * is then given its crypt, its errand, its place's rule and its wisps, all in the silhouette's symmetry.
 */
import { pointAt, TILE, type Maze, type Point } from '../../maze';
import { createRandom } from '../../random';
import { digCrypt } from './crypt';
import { ERRANDS } from './errands';
import { FEATURES } from './features';
import { buildBlocks } from './masonry';
import { hasThrone, type TownOrder } from './order';
import { outlineFor, PLOT, plotsOf, type Outline } from './outline';
import { bedFirstRing, bedWisps, setPumpkins } from './provisions';
import { mazeOf, siteOf, type Site } from './site';
import { lotOf, surveyOf, type Survey } from './survey';

export type { Errand, Place, TownOrder } from './order';

/** The same order always gives the same town. It has no theme. */
export function generateTown(order: TownOrder): Maze {
  const random = createRandom(order.seed);
  const outline = outlineFor(order, random);
  const survey = surveyOf(outline, order, random);
  const { width, height } = survey;
  const marks = buildBlocks(outline, survey, order, random);
  const home = plotsOf(outline).find(({ mark }) => mark === PLOT.start)!;
  const site = siteOf({ width, height, marks, random, flips: outline.flips }, lotOf(survey, home));

  bedFirstRing(site);
  houseGhosts(site, order, cryptSpot(outline, survey));
  ERRANDS[order.errand](site, order);
  setPumpkins(site, order);
  FEATURES[order.place](site, order);
  bedWisps(site);
  return trimmed(site);
}

/** Where the silhouette has it, or else in the middle. */
function cryptSpot(outline: Outline, survey: Survey): Point {
  const plots = plotsOf(outline);
  const drawn = plots.filter(({ mark }) => mark === PLOT.crypt || mark === PLOT.cryptSite);
  const spanned = drawn.length > 0 ? drawn : plots;
  const [first, last] = [lotOf(survey, spanned[0]!), lotOf(survey, spanned.at(-1)!)];
  return { x: (first.left + last.right) / 2, y: (first.top + last.bottom) / 2 };
}

function houseGhosts(site: Site, order: TownOrder, spot: Point): void {
  // On a run they wait along the way.
  if (order.errand === 'outrun') return;
  if (hasThrone(order))
    site.marks[Math.floor(spot.y) * site.width + Math.floor(spot.x)] = TILE.king;
  // Thieves are ghosts too, and must come after the crypt's in reading order.
  const isAtTop = hasThrone(order) || order.errand === 'rescue';
  digCrypt(site, order.ghosts, isAtTop ? { x: (site.width - 1) / 2, y: 0 } : spot);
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
