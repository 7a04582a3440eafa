/** Nothing that is laid over the maze may hide a hero, so whatever one comes under fades. */
import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { heroesInView } from '../../view/heroes-in-view';

/** In tiles, from a hero's centre. */
const CLEARANCES = {
  // Wide enough to hide a ghost that is about to catch them.
  '.plate': 2,
  '.banner p, .countdown p': 0.75,
  // These sit on the outer wall, and must not blink at a hero in the corridor beside it.
  '.tutor p, .captions p, .beside-maze > *, .special-button, .in-doubt': 0.25,
};

export function useGivingWay(screen: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => heroesInView.subscribe(() => giveWay(screen.current!)));
}

function giveWay(screen: HTMLElement): void {
  const { places, view } = heroesInView.peek();
  for (const [selector, tiles] of Object.entries(CLEARANCES)) {
    for (const cover of screen.querySelectorAll(selector)) {
      const stage = document.querySelector('.stage')!.getBoundingClientRect();
      const { left, top, right, bottom } = cover.getBoundingClientRect();
      const scale = stage.width / view.width;
      const isOverHero = places.some((hero) => {
        const x = stage.left + (hero.x - view.x) * scale;
        const y = stage.top + (hero.y - view.y) * scale;
        return Math.max(left - x, x - right, top - y, y - bottom) < tiles * scale;
      });
      cover.toggleAttribute('data-gives-way', isOverHero);
    }
  }
}
