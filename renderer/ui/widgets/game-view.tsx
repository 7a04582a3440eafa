import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Pointing } from '../../play/pointing';
import type { LiveGame } from '../../play/live-game';
import type { Landscape } from '../../view/landscape';
import { onStage } from '../../view/on-stage';
import { createStage, type Stage } from '../../view/stage';
import { useApp } from '../app-context';
import { watchDeviceSize } from './device-size';
import { reportMazeEdges } from './maze-edges';

let loading: Promise<Stage> | undefined;

export function loadStage(): Promise<Stage> {
  return (loading ??= createStage());
}

/** For the style sheet. Returns a function that takes the mark off early. */
function markUntilDrawn(screen: HTMLElement): () => void {
  screen.toggleAttribute('data-undrawn', true);
  const unmark = (): void => screen.removeAttribute('data-undrawn');
  const stop = effect(function (this: { dispose(): void }) {
    if (!onStage.value) return;
    unmark();
    this.dispose();
  });
  return () => (stop(), unmark());
}

interface Props {
  live: LiveGame;
  /** Told where the pointer is. */
  pointing?: Pointing;
  landscape: Landscape;
}

/** Draws a game. There is one stage, so one of these is up at a time. */
export function GameView({ live, pointing, landscape }: Props): JSX.Element {
  const app = useApp();
  const { onFrame, requestFrame, preferences } = app;
  const element = useRef<HTMLDivElement>(null);
  /** Where the mouse is, while it is over the maze. */
  const mouse = useRef<PointerEvent | null>(null);

  useLayoutEffect(() => {
    let stage: Stage | null = null;
    let isStale = false;
    let isGone = false;
    const redraw = (): void => {
      isStale = true;
      requestFrame();
    };

    const draw = (): void =>
      stage?.draw(live.game, live.clock.blend, preferences.peek(), live.dressing, landscape);

    const undo = [
      reportMazeEdges(element.current!.parentElement!),
      markUntilDrawn(element.current!.parentElement!),
      live.observe((game) => {
        stage?.afterTick(game, live.dressing);
        if (!live.isRunning) redraw();
      }),
      effect(() => void (preferences.value && redraw())),
      onFrame(() => {
        const isDue = live.isRunning || isStale;
        isStale = false;
        if (isDue) draw();
        // The view may have scrolled under a mouse that is still.
        if (stage && mouse.current && app.input.lastDevice === 'pointer')
          pointing?.hover(live.game, stage.tileUnder(mouse.current));
        return false;
      }),
    ];
    void loadStage().then((loaded) => {
      if (isGone) return;
      stage = loaded;
      loaded.onStale = redraw;
      element.current!.append(loaded.canvas);
      undo.push(
        () => loaded.clear(),
        watchDeviceSize(app, element.current!, (size) => {
          loaded.resize(size);
          // That wiped the canvas, which would show as a blink as the tally opens.
          if (!live.isRunning) draw();
          redraw();
        }),
      );
    });
    return () => {
      isGone = true;
      for (const step of undo) step();
    };
  }, [live]);

  async function point(event: PointerEvent): Promise<void> {
    mouse.current = event.pointerType === 'touch' ? null : event;
    const tile = (await loadStage()).tileUnder(event);
    pointing?.hover(live.game, mouse.current && tile);
    if (tile === null || !(event.buttons & 1)) return;
    if (event.type === 'pointerdown') pointing?.click(live.game, tile);
    else pointing?.drag(live.game, tile);
  }
  function leave(): void {
    mouse.current = null;
    pointing?.hover(live.game, null);
  }
  return (
    <div
      class="stage"
      ref={element}
      onPointerDown={point}
      onPointerMove={point}
      onPointerLeave={leave}
    />
  );
}
