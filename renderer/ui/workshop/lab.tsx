/** The route lab: the game's own route finder, run a little further each frame. */
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { themeOf } from '../../art/themes';
import { directionOf, type Press } from '../../input/controls';
import { boardOf, finderFor } from '../../maze/board';
import { DX, DY } from '../../maze/direction';
import { keptInside, pointAt, scrolls, type Maze, type Point } from '../../maze/maze';
import { nearestGround } from '../../maze/moves';
import { BUILDS, CHOSEN_BUILDS, type ChosenBuild } from '../../rules/builds';
import { ALL_MODES } from '../../runs/catalogue';
import { paintCursors, paintEnd, paintSearch, SEARCH_COLOURS } from '../../view/paint/marks';
import { firstEnds } from '../../workshop/lab-ends';
import { myMazes, savedMazeOf } from '../../workshop/library';
import { useApp, useIsOnTop } from '../app-context';
import { mazeName } from '../maze-name';
import { Backdrop } from '../widgets/backdrop';
import { Button } from '../widgets/button';
import { Icon } from '../widgets/icon';
import { MazeCanvas } from '../widgets/maze-canvas';
import { Prompt } from '../widgets/prompt';
import { Screen } from '../widgets/screen';
import { Stepper } from '../widgets/stepper';
import { BenchPrompts } from './bench-prompts';

const LENT_MAZES = ALL_MODES.flatMap(({ labMazes }) => labMazes ?? []);
const ENDS = ['start', 'goal'] as const;
/** A search is played at this pace, or faster if it would take longer than that. */
const PLAYBACK = { tilesPerSecond: 45, longestSeconds: 6 };

export function Lab({ own }: { own?: Maze }): JSX.Element {
  const { store } = useApp();
  const [choices] = useState(() => [
    ...[...(own ? [own] : []), ...LENT_MAZES].map((maze) => () => maze),
    ...myMazes(store).map((kept) => () => savedMazeOf(kept) ?? LENT_MAZES[0]!),
  ]);
  const [choice, setChoice] = useState(0);
  const maze = useMemo(() => choices[choice]!(), [choice]);
  return (
    <Experiment maze={maze} choice={choice} choiceCount={choices.length} onChoose={setChoice} />
  );
}

interface Props {
  maze: Maze;
  choice: number;
  choiceCount: number;
  onChoose(choice: number): void;
}

function Experiment({ maze, choice, choiceCount, onChoose }: Props): JSX.Element {
  const app = useApp();
  const { t, screens, sound, preferences } = app;
  const canvas = useRef<HTMLDivElement>(null);
  const board = useMemo(() => boardOf(maze), [maze]);
  const first = useMemo(() => firstEnds(maze), [maze]);
  const usual = { maze, start: 0, goal: 0, ...first };
  const [placed, setPlaced] = useState(usual);
  const ends = placed.maze === maze ? placed : usual;
  const [placing, setPlacing] = useState<(typeof ENDS)[number]>('goal');
  // In a maze that scrolls the view opens on the cursor, and the search spreads from the start.
  const unmoved = { maze, at: pointAt(maze, scrolls(maze) ? usual.start : usual.goal) };
  const [pointed, setPointed] = useState(unmoved);
  const cursor = keptInside(maze, (pointed.maze === maze ? pointed : unmoved).at);
  const aimAt = (at: Point): void => setPointed({ maze, at });
  const [build, setBuild] = useState<ChosenBuild>('nimble');

  const finder = finderFor(board, BUILDS[build].abilities);
  const total = useMemo(
    () => finder.find(ends.start, ends.goal).explored.length,
    [finder, ends.start, ends.goal],
  );
  const [steps, setSteps] = useState(0);
  const [isPlaying, setPlaying] = useState(false);
  const search = finder.find(ends.start, ends.goal, Math.floor(steps));
  const isDone = steps >= total;
  const isMoving = useIsOnTop() && isPlaying && !isDone;

  useLayoutEffect(() => {
    setSteps(preferences.peek().reducedMotion ? total : 0);
    setPlaying(true);
  }, [finder, ends.start, ends.goal]);

  useLayoutEffect(() => {
    if (!isMoving) return;
    const perMs = Math.max(PLAYBACK.tilesPerSecond, total / PLAYBACK.longestSeconds) / 1000;
    let last = performance.now();
    return app.onFrame((now) => {
      const due = Math.max(0, now - last) * perMs;
      last = now;
      setSteps((done) => Math.min(total, done + due));
      return true;
    });
  }, [isMoving, total]);

  function place({ x, y }: Point): void {
    const tile = nearestGround(maze, y * maze.width + x);
    sound.play(tile === null ? 'menu-refuse' : 'menu-confirm');
    if (tile !== null) setPlaced({ ...ends, [placing]: tile });
  }
  function pressOnCanvas({ control }: Press): boolean {
    if (document.activeElement !== canvas.current) return false;
    const dir = directionOf(control);
    if (dir !== null) aimAt({ x: cursor.x + DX[dir], y: cursor.y + DY[dir] });
    else if (control === 'confirm') place(cursor);
    else if (control === 'back')
      document.querySelector<HTMLElement>('.lab [aria-pressed=true]')!.focus();
    else return false;
    return true;
  }
  const step = (): void => {
    setPlaying(false);
    setSteps(isDone ? 1 : Math.floor(steps) + 1);
  };
  const togglePlay = (): void => {
    if (isDone) setSteps(0);
    setPlaying(!isMoving);
  };
  const outcome = search.route ? t('lab.cost', { cost: search.route.cost }) : t('lab.noWay');
  const key = (part: keyof typeof SEARCH_COLOURS): JSX.Element => (
    <i class={`key ${part}`} style={{ '--colour': SEARCH_COLOURS[part] }} />
  );

  return (
    <Screen
      label={t('lab.title')}
      class="bench lab stays"
      onPress={pressOnCanvas}
      shortcuts={{
        pause: togglePlay,
        next: step,
        extra: () => setPlacing(placing === 'goal' ? 'start' : 'goal'),
      }}
    >
      <Backdrop theme={themeOf(maze)} />
      <header>
        <h1>{t('lab.title')}</h1>
        <Button sound="menu-back" onPick={() => screens.close()}>
          {t('menu.back')}
        </Button>
      </header>
      <div class="side">
        <Stepper<number>
          label={t('lab.maze')}
          value={choice}
          options={[...Array(choiceCount).keys()]}
          describe={() => mazeName(t, maze)}
          onChange={onChoose}
        />
        <Stepper<ChosenBuild>
          label={t('wardrobe.build')}
          value={build}
          options={CHOSEN_BUILDS}
          describe={(name) => t(`build.${name}`)}
          onChange={setBuild}
        />
        {ENDS.map((end) => (
          <Button isChosen={placing === end} onPick={() => setPlacing(end)}>
            {key(end)} {t(`lab.${end}`)}
          </Button>
        ))}
        <div class="row">
          <Button label={t(isMoving ? 'control.pause' : 'lab.play')} onPick={togglePlay}>
            <Icon name={isMoving ? 'pause' : 'play'} />
          </Button>
          <Button label={t('lab.step')} sound="menu-move" onPick={step}>
            <Icon name="step" />
          </Button>
        </div>
        <p>
          {key('explored')} {t('lab.explored', { tiles: search.explored.length })}
        </p>
        <p>
          {key('frontier')} {t('lab.frontier', { tiles: search.frontier.length })}
        </p>
        <p role="status" class="cost">
          {first ? isDone && outcome : t('lab.noGround')}
        </p>
      </div>
      <MazeCanvas
        key={choice}
        isBare
        handle={canvas}
        maze={maze}
        label={t('place.at', { cause: mazeName(t, maze), ...cursor })}
        cursor={cursor}
        onPoint={(at, action) => {
          aimAt(at);
          if (action === 'down') place(keptInside(maze, at));
        }}
        paintOver={(brush, area) => {
          if (!first) return;
          paintSearch(brush, maze, area, search);
          for (const end of ENDS) paintEnd(brush, maze, ends[end], end);
          paintCursors(brush, maze, [cursor.y * maze.width + cursor.x]);
        }}
      />
      <footer>
        <BenchPrompts confirm={t(`lab.${placing}`)}>
          <Prompt control="extra">{t('lab.swap')}</Prompt>
          <Prompt control="next">{t('lab.step')}</Prompt>
        </BenchPrompts>
      </footer>
    </Screen>
  );
}
