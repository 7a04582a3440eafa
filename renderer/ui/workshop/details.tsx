import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { themeOf, THEMES, type Theme } from '../../art/themes';
import { toShareCode } from '../../formats/share-code';
import type { Maze } from '../../maze/maze';
import { mazeIn } from '../../records/own-mazes';
import type { EditorModel } from '../../workshop/editor-model';
import { putInBin, type OpenMaze } from '../../workshop/library';
import { useApp } from '../app-context';
import { Button } from '../widgets/button';
import { confirm } from '../widgets/confirm';
import { Panel } from '../widgets/panel';
import { Stepper } from '../widgets/stepper';
import { Lab } from './lab';
import { SizeSteppers } from './size-steppers';
import { TextField } from './text-field';

const SMALLEST = { width: 3, height: 3 };

export function Details({ open, model }: { open: OpenMaze; model: EditorModel }): JSX.Element {
  const app = useApp();
  const { t, screens, store } = app;
  const maze = model.maze.value;
  const code = open.stored?.saved ?? null;
  const saved = useMemo(() => (code === toShareCode(maze) ? null : mazeIn(code)), [code, maze]);

  const askToRevert = (to: Maze): void =>
    confirm(app, {
      title: t('details.revert.ask'),
      detail: t('details.revert.about'),
      yes: t('details.revert'),
      onYes() {
        screens.close();
        void putInBin(store, maze).then(() => model.maze.peek() === maze && model.change(to, null));
      },
    });

  return (
    <Panel
      title={t('editor.details')}
      class="wide"
      actions={
        <Button onPick={() => screens.replace('lab', <Lab own={maze} />)}>{t('lab.title')}</Button>
      }
    >
      {(['name', 'author'] as const).map((field) => (
        <TextField
          field={field}
          value={maze[field] ?? ''}
          onChange={(text) => model.change({ ...maze, [field]: text })}
        />
      ))}
      <Stepper<Theme>
        label={t('details.theme')}
        value={themeOf(maze)}
        options={THEMES}
        describe={(theme) => t(`theme.${theme}`)}
        onChange={(theme) => model.change({ ...maze, theme })}
      />
      <SizeSteppers size={maze} least={SMALLEST} onChange={(size) => model.resize(size)} />
      {/* These two keep their room, or the steppers would move from under the pointer. */}
      <p class={`aside ${model.hasOffcuts.value ? '' : 'withheld'}`}>{t('details.offcuts')}</p>
      {code !== null && (
        <Button isLocked={!saved} onPick={() => saved && askToRevert(saved)}>
          {t('details.revert')}
        </Button>
      )}
    </Panel>
  );
}
