/**
 * Nothing that is laid over the maze may hide a figure. What can moves to a clear place. What cannot
 * has a peephole wherever one comes under it, and fades altogether for a hero. News of a medal
 * fades for anyone.
 */
import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Point } from '../../maze/maze';
import type { Area } from '../../maze/wall-outline';
import { onStage, type Disc, type OnStage } from '../../view/on-stage';
import { distanceTo, hiddenBy, moveClear } from './clear-place';

/** These are up only while the figures stand still. */
const MOVABLE = '.banner p, .countdown p';
const FIXED =
  '.plate, .tutor p, .captions p, .beside-maze > *, .special-button, .feat-news p, .in-doubt';

/** In tiles, from a hero's centre. */
const FADES_WITHIN = {
  // Wide enough to hide what a hero is making for.
  plate: 2,
  // A hero's points float up this far.
  news: 1.5,
  // The rest sit on the outer wall, and must not blink at a hero in the corridor beside it.
  other: 0.25,
};
/** In tiles: what a banner leaves round a figure, when it has the choice. */
const ELBOW_ROOM = 0.4;

/** In tiles, from where the style sheet puts it. */
const moves = new WeakMap<HTMLElement, Point>();
const UNMOVED: Point = { x: 0, y: 0 };

export function useGivingWay(screen: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const element = screen.current!;
    // To search the page in every frame would cost as much as drawing the ghosts.
    let covers: HTMLElement[] | null = null;
    const changes = new MutationObserver(() => (covers = null));
    changes.observe(element, { subtree: true, childList: true, attributeFilter: ['class'] });
    const unsubscribe = onStage.subscribe((shown) => {
      if (!shown) return;
      if (changes.takeRecords().length > 0 || !covers)
        covers = [...element.querySelectorAll<HTMLElement>(`${MOVABLE}, ${FIXED}`)];
      giveWay(covers, shown);
    });
    return () => {
      unsubscribe();
      changes.disconnect();
    };
  });
}

function giveWay(covers: readonly HTMLElement[], { heroes, figures, view }: OnStage): void {
  const stage = covers.length > 0 && document.querySelector('.stage')?.getBoundingClientRect();
  if (!stage || stage.width === 0) return;
  const scale = stage.width / view.width;
  // All are measured before any is changed, so that the page is laid out once.
  const boxes = covers.map((cover) => boxOf(cover, stage, view));
  covers.forEach((cover, i) => {
    let box = boxes[i]!;
    if (cover.matches(MOVABLE) && hiddenBy(box, figures).length > 0)
      box = stepAside(cover, box, { figures, view }, scale);
    const isNews = cover.matches('.feat-news p');
    const near = FADES_WITHIN[isNews ? 'news' : cover.matches('.plate') ? 'plate' : 'other'];
    const hidden = hiddenBy(box, figures);
    const isOverHero = heroes.some((hero) => distanceTo(box, hero) < near);
    cover.toggleAttribute('data-gives-way', isOverHero || (isNews && hidden.length > 0));
    cover.style.maskImage = hidden.map((figure) => peephole(box, figure, scale)).join();
  });
}

/** In tiles, and at its full size even while it is still growing into place. */
function boxOf(cover: HTMLElement, stage: DOMRect, view: Area): Area {
  const scale = stage.width / view.width;
  const { left, top, right, bottom } = cover.getBoundingClientRect();
  const [width, height] = [cover.offsetWidth / scale, cover.offsetHeight / scale];
  return {
    x: view.x + ((left + right) / 2 - stage.left) / scale - width / 2,
    y: view.y + ((top + bottom) / 2 - stage.top) / scale - height / 2,
    width,
    height,
  };
}

/** Returns where it then is. */
function stepAside(
  cover: HTMLElement,
  box: Area,
  { figures, view }: Pick<OnStage, 'figures' | 'view'>,
  scale: number,
): Area {
  // The first and last rows are the hints'.
  const room = { ...view, y: view.y + 1, height: view.height - 2 };
  const roomy = figures.map((it) => ({ ...it, radius: it.radius + ELBOW_ROOM }));
  const step = moveClear(box, room, roomy) ?? moveClear(box, room, figures) ?? UNMOVED;
  const before = moves.get(cover) ?? UNMOVED;
  const [x, y] = [before.x + step.x, before.y + step.y];
  moves.set(cover, { x, y });
  cover.style.translate = `${Math.round(x * scale)}px ${Math.round(y * scale)}px`;
  return { ...box, x: box.x + step.x, y: box.y + step.y };
}

function peephole(box: Area, { x, y, radius }: Disc, scale: number): string {
  const [size, left, top] = [radius, x - box.x, y - box.y].map((it) => Math.round(it * scale));
  return `radial-gradient(${size}px at ${left}px ${top}px, #0000 85%, #000)`;
}
