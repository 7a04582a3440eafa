import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Pointing } from '../../play/pointing';
import type { LiveGame } from '../../play/live-game';
import { nearestGround } from '../../maze/moves';
import type { Landscape } from '../../view/landscape';
import type { Stage } from '../../view/stage';
import { useApp } from '../app-context';
import { watchDeviceSize } from './device-size';

let loading: Promise<Stage> | undefined;

export function loadStage(): Promise<Stage> {
  return (loading ??= import('../../view/stage').then(({ createStage }) => createStage()));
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

  useLayoutEffect(() => {
    let stage: Stage | null = null;
    let isStale = false;
    let isGone = false;
    const redraw = (): void => {
      isStale = true;
      requestFrame();
    };

    const undo = [
      live.observe((game) => {
        stage?.afterTick(game, live.dressing);
        if (!live.isRunning) redraw();
      }),
      effect(() => void (preferences.value && redraw())),
      onFrame(() => {
        if (live.isRunning || isStale)
          stage?.draw(live.game, live.clock.blend, preferences.peek(), live.dressing, landscape);
        isStale = false;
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
    const tile = (await loadStage()).tileUnder(event);
    const goal = tile === null ? null : nearestGround(live.game.board.maze, tile);
    pointing?.hover(event.pointerType === 'touch' ? null : goal);
    if (goal !== null && event.buttons & 1) pointing?.send(goal);
  }
  return (
    <div
      class="stage"
      ref={element}
      onPointerDown={point}
      onPointerMove={point}
      onPointerLeave={() => pointing?.hover(null)}
    />
  );
}
