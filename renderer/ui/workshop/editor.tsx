import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { App } from '../../app/app';
import { mazeSetup, runOf } from '../../play/run';
import { themeOf } from '../../art/themes';
import { toShareCode } from '../../formats/share-code';
import { directionOf, type Device, type Press } from '../../input/controls';
import { boardOf } from '../../maze/board';
import { checkMaze } from '../../maze/check';
import { DX, DY } from '../../maze/direction';
import type { Maze, Point } from '../../maze/maze';
import { describeProblem, type Translate } from '../../text/translator';
import { paintBlockLabels, paintWayRound } from '../../view/paint/block-marks';
import { paintCursors, paintDirectionTable, paintProblems } from '../../view/paint/marks';
import { EditorModel } from '../../workshop/editor-model';
import { OpenMaze } from '../../workshop/library';
import type { Rating } from '../../workshop/rating';
import { useApp, useIsOnTop } from '../app-context';
import { mazeName } from '../maze-name';
import { play } from '../screens/game';
import { stepRound } from '../step-round';
import { Backdrop } from '../widgets/backdrop';
import { Button } from '../widgets/button';
import { MazeCanvas, type PointerAction } from '../widgets/maze-canvas';
import { Prompt } from '../widgets/prompt';
import { Screen } from '../widgets/screen';
import { useTune } from '../widgets/use-tune';
import { BenchPrompts } from './bench-prompts';
import { BlockSummary, describeBlock } from './block-summary';
import { Details } from './details';
import { paintName, PAINTS } from './paints';
import { Toolbox } from './toolbox';
import { useDraft } from './use-draft';
import { useVerdict } from './use-verdict';

const SAVE_LABELS = {
  saved: 'editor.saved',
  saving: 'editor.save',
  failed: 'saving.mark',
} as const;

function describeRating(t: Translate, { grade, ringsPerGame, ...figures }: Rating): string {
  const values = { ...figures, grade: t(`grade.${grade}`) };
  return ringsPerGame === null
    ? t('editor.rating', values)
    : t('editor.ratingRinged', { ...values, count: ringsPerGame });
}

export function edit({ screens, store }: App, id: string, maze: Maze): void {
  screens.open('editor', <Editor open={new OpenMaze(store, id)} model={new EditorModel(maze)} />);
}

function Editor({ open, model }: { open: OpenMaze; model: EditorModel }): JSX.Element {
  const app = useApp();
  const { t, screens, store, input, sound } = app;
  const isOnTop = useIsOnTop();
  const canvas = useRef<HTMLDivElement>(null);
  /** The device whose confirm is being held to draw with the pencil. */
  const drawingWith = useRef<Device | null>(null);
  const [showsHome, setShowsHome] = useState(false);
  const [maze, shown, cursor] = [model.maze.value, model.shown.value, model.cursor.value];
  const { problems, rating, survey } = useVerdict(shown, isOnTop);
  const block = survey?.all[survey.owners[cursor.y * shown.width + cursor.x] ?? -1];
  const place = t('place.at', { cause: t('editor.canvas'), ...cursor });
  const wayHome = useMemo(() => showsHome && boardOf(maze).wayHome, [maze, showsHome]);
  const code = useMemo(() => toShareCode(maze), [maze]);
  const saveLabel = open.stored?.saved === code ? SAVE_LABELS[open.state] : 'editor.save';
  const aimedAt = model.aimedAt.value;
  useDraft(open, model);
  useTune(null);

  function liftPencil(): void {
    if (!drawingWith.current || input.isHeld(drawingWith.current, 'confirm')) return;
    drawingWith.current = null;
    model.endStroke();
  }
  useLayoutEffect(() => app.onFrame(() => (liftPencil(), false)), []);

  function pressOnCanvas({ control, device }: Press): boolean {
    liftPencil();
    if (document.activeElement !== canvas.current) return false;
    const dir = directionOf(control);
    const { x, y } = model.cursor.value;
    if (dir !== null) model.moveTo({ x: x + DX[dir], y: y + DY[dir] });
    else if (control === 'back' && model.stroke.value) model.stroke.value = null;
    else if (control === 'back')
      document.querySelector<HTMLElement>('.toolbox [aria-pressed=true]')!.focus();
    else if (control !== 'confirm') return false;
    else if (model.stroke.value && !drawingWith.current) model.endStroke();
    else {
      model.endStroke();
      model.beginStroke();
      sound.play('menu-move');
      if (model.tool.value === 'pencil' || model.tool.value === 'fill')
        drawingWith.current = device;
    }
    return true;
  }

  function point(at: Point, action: PointerAction): void {
    if (action === 'up') return model.endStroke();
    model.moveTo(at);
    const isInside = at.x === model.cursor.value.x && at.y === model.cursor.value.y;
    if (action !== 'move' && isInside) model.beginStroke(action === 'erase');
  }

  function test(): void {
    model.endStroke();
    if (checkMaze(model.maze.value).length > 0) return sound.play('menu-refuse');
    play(app, runOf(mazeSetup(model.maze.value, store.profile.value.settings.difficulty), 'test'));
  }
  function save(): void {
    open.keep(model.maze.value, 'saved');
    store.queue.retry();
  }
  const nextPaint = (by: number) => (): void => {
    model.paint.value = stepRound(PAINTS, model.paint.value, by);
  };

  useLayoutEffect(() => {
    const keyDown = (event: KeyboardEvent): void => {
      const undo = (): void => model.travel(event.shiftKey ? 1 : -1);
      const shortcut = { z: undo, y: () => model.travel(1), s: save }[event.key.toLowerCase()];
      if (!shortcut || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      shortcut();
    };
    if (isOnTop) addEventListener('keydown', keyDown);
    return () => removeEventListener('keydown', keyDown);
  }, [isOnTop]);

  return (
    <Screen
      label={t('editor.title')}
      class="bench stays"
      onPress={pressOnCanvas}
      shortcuts={{
        pause: test,
        extra: () => model.travel(-1),
        previous: nextPaint(-1),
        next: nextPaint(1),
      }}
    >
      <Backdrop theme={themeOf(maze)} />
      <header>
        <h1 class="one-line">
          <bdi>{mazeName(t, maze)}</bdi>
        </h1>
        <Button isLocked={problems.length > 0} onPick={test}>
          {t('editor.test')}
        </Button>
        <Button onPick={save}>{t(saveLabel)}</Button>
        <Button onPick={() => screens.open('details', <Details open={open} model={model} />)}>
          {t('editor.details')}
        </Button>
        <Button sound="menu-back" onPick={() => screens.close()}>
          {t('menu.back')}
        </Button>
      </header>
      <Toolbox model={model} showsHome={showsHome} onShowHome={setShowsHome} />
      <MazeCanvas
        handle={canvas}
        maze={shown}
        label={block ? `${place}. ${describeBlock(t, block)}` : place}
        cursor={cursor}
        onPoint={point}
        paintOver={(brush, area) => {
          if (wayHome) paintDirectionTable(brush, maze, area, wayHome);
          if (block) paintWayRound(brush, shown, block);
          paintProblems(
            brush,
            area,
            problems.flatMap(({ at }) => at ?? []),
          );
          paintCursors(brush, shown, aimedAt);
          if (survey) paintBlockLabels(brush, area, survey.all);
        }}
      />
      <footer>
        <p role="status" class={problems[0] ? 'problem' : undefined}>
          {problems[0]
            ? describeProblem(t, problems[0])
            : rating
              ? describeRating(t, rating)
              : t('editor.playable')}
        </p>
        <BlockSummary maze={shown} survey={survey} />
        <BenchPrompts confirm={paintName(t, model.paint.value)}>
          <Prompt control="next">{t('editor.nextPaint')}</Prompt>
          <Prompt control="extra">{t('editor.undo')}</Prompt>
          <Prompt control="pause">{t('editor.test')}</Prompt>
        </BenchPrompts>
      </footer>
    </Screen>
  );
}
