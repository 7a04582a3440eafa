/** Moves the browser's own focus by direction, so that screen readers and Tab follow along. */
import { DX, DY, isHorizontal, type Direction } from '../../maze/direction';

export const FOCUSABLE = 'button:not(:disabled), input, [tabindex="0"]';

/** Being out of line counts this much more than being far. */
const SIDEWAYS_WEIGHT = 4;

export function focusablesIn(screen: HTMLElement): HTMLElement[] {
  return [...screen.querySelectorAll<HTMLElement>(FOCUSABLE)].filter((el) => el.offsetParent);
}

/** With whatever stands over every screen. */
export function reachableFrom(screen: HTMLElement): HTMLElement[] {
  return [...focusablesIn(screen), ...document.querySelectorAll<HTMLElement>('.unsaved-mark')];
}

/** The nearest in that direction. With none, it wraps round to the farthest the other way. */
export function nextInDirection(
  from: HTMLElement,
  dir: Direction,
  candidates: HTMLElement[],
): HTMLElement | undefined {
  const [along, across] = isHorizontal(dir) ? ([0, 1] as const) : ([1, 0] as const);
  const spansOf = (element: HTMLElement) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return [
      { start: left, end: right },
      { start: top, end: bottom },
    ] as const;
  };
  const here = spansOf(from);
  const scored = candidates
    .filter((element) => element !== from)
    .map((element) => {
      const there = spansOf(element);
      const [a, b] =
        DX[dir] + DY[dir] > 0 ? [here[along], there[along]] : [there[along], here[along]];
      const [mine, theirs] = [here[across], there[across]];
      const outOfLine = Math.max(0, theirs.start - mine.end + 2, mine.start - theirs.end + 2);
      // A row that lies within a wide button's span is entered at its first, whatever its words' lengths.
      const isSpanned =
        !isHorizontal(dir) && theirs.start > mine.start - 4 && theirs.end < mine.end + 4;
      const offCentre = isSpanned
        ? 0
        : Math.abs(mine.start + mine.end - theirs.start - theirs.end) / 100;
      const gap = b.start - a.end;
      return { element, gap, outOfLine, cost: gap + outOfLine * SIDEWAYS_WEIGHT + offCentre };
    })
    .sort((a, b) => a.cost - b.cost);
  const ahead = scored.find(({ gap }) => gap > -4);
  return (ahead ?? scored.find(({ outOfLine }) => !isHorizontal(dir) || outOfLine === 0))?.element;
}
