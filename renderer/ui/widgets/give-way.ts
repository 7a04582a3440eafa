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

/** Where things are on the page, in its pixels from the stage's corner. */
interface Layout {
  stageWidth: number;
  covers: Cover[];
}

interface Cover {
  element: HTMLElement;
  kind: 'movable' | keyof typeof FADES_WITHIN;
  /** At its full size, even while it is still growing into place. */
  place: Area;
  /** What the page has been told since it was measured. */
  told?: { givesWay: boolean; mask: string };
}

export function useGivingWay(screen: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const element = screen.current!;
    // To measure the page in every frame would cost as much as drawing the ghosts.
    let settled: Layout | null = null;
    const note = (records: MutationRecord[]): void => {
      if (records.some(settled?.covers.length ? Boolean : mayAddCover)) settled = null;
    };
    const changes = new MutationObserver(note);
    changes.observe(element, {
      subtree: true,
      childList: true,
      characterData: true,
      attributes: true,
    });
    const unsubscribe = onStage.subscribe((shown) => {
      // There is no picture for a moment whenever the window or a setting changes.
      if (!shown) return void (settled = null);
      note(changes.takeRecords());
      const layout = settled ?? layoutOf(element);
      if (!settled && (layout.covers.length === 0 || !isAnimated(element))) settled = layout;
      if (layout.stageWidth === 0) return;
      for (const cover of layout.covers)
        giveWay(cover, shown, layout.stageWidth / shown.view.width);
    });
    return () => {
      unsubscribe();
      changes.disconnect();
    };
  });
}

function mayAddCover({ type, attributeName }: MutationRecord): boolean {
  return type === 'childList' || attributeName === 'class';
}

function isAnimated(screen: HTMLElement): boolean {
  return screen.getAnimations({ subtree: true }).some((it) => it.playState === 'running');
}

function layoutOf(screen: HTMLElement): Layout {
  const elements = [...screen.querySelectorAll<HTMLElement>(`${MOVABLE}, ${FIXED}`)];
  const stage = elements.length > 0 && document.querySelector('.stage')?.getBoundingClientRect();
  if (!stage) return { stageWidth: 0, covers: [] };
  const covers = elements.map((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = element;
    const x = (left + right - width) / 2 - stage.left;
    const y = (top + bottom - height) / 2 - stage.top;
    return { element, kind: kindOf(element), place: { x, y, width, height } };
  });
  return { stageWidth: stage.width, covers };
}

function kindOf(element: HTMLElement): Cover['kind'] {
  if (element.matches(MOVABLE)) return 'movable';
  return element.matches('.feat-news p') ? 'news' : element.matches('.plate') ? 'plate' : 'other';
}

/** `scale` is the page's pixels to a tile. */
function giveWay(cover: Cover, { heroes, figures, view }: OnStage, scale: number): void {
  const { element, kind, place, told } = cover;
  let box = {
    x: view.x + place.x / scale,
    y: view.y + place.y / scale,
    width: place.width / scale,
    height: place.height / scale,
  };
  if (kind === 'movable' && hiddenBy(box, figures).length > 0)
    box = stepAside(element, box, { figures, view }, scale);
  const near = FADES_WITHIN[kind === 'movable' ? 'other' : kind];
  const hidden = hiddenBy(box, figures);
  const givesWay =
    heroes.some((hero) => distanceTo(box, hero) < near) || (kind === 'news' && hidden.length > 0);
  const mask = hidden.map((figure) => peephole(box, figure, scale)).join();
  if (givesWay !== told?.givesWay) element.toggleAttribute('data-gives-way', givesWay);
  if (mask !== told?.mask) element.style.maskImage = mask;
  cover.told = { givesWay, mask };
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
