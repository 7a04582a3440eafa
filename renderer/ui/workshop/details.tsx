import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { themeOf, THEMES, type Theme } from '../../art/themes';
import type { EditorModel } from '../../workshop/editor-model';
import { resized } from '../../workshop/edits';
import { mazeOf, type OpenMaze } from '../../workshop/library';
import { useApp } from '../app-context';
import { Button } from '../widgets/button';
import { Panel } from '../widgets/panel';
import { Stepper } from '../widgets/stepper';
import { askForText } from '../widgets/text-entry';
import { Lab } from './lab';
import { SizeSteppers } from './size-steppers';

const NAME_LENGTH = 40;
const SMALLEST = { width: 3, height: 3 };

export function Details({ open, model }: { open: OpenMaze; model: EditorModel }): JSX.Element {
  const app = useApp();
  const { t, screens } = app;
  const maze = model.maze.value;
  // Every size is cut from the maze as it was, so that shrinking and growing again loses nothing.
  const [uncut] = useState(maze);
  const saved = open.stored?.saved;

  const text = (field: 'name' | 'author'): JSX.Element => (
    <Button
      class="item setting"
      onPick={() =>
        askForText(app, t(`details.${field}`), maze[field] ?? '', NAME_LENGTH, (value) =>
          model.change({ ...maze, [field]: value }),
        )
      }
    >
      <span>{t(`details.${field}`)}</span> <bdi class="one-line">{maze[field]}</bdi>
    </Button>
  );
  const revert = (code: string): void => {
    model.change(mazeOf({ saved: code, draft: null }) ?? maze);
    screens.close();
  };

  return (
    <Panel title={t('editor.details')} class="wide">
      {text('name')}
      {text('author')}
      <Stepper<Theme>
        label={t('details.theme')}
        value={themeOf(maze)}
        options={THEMES}
        describe={(theme) => t(`theme.${theme}`)}
        onChange={(theme) => model.change({ ...maze, theme })}
      />
      <SizeSteppers
        size={maze}
        least={SMALLEST}
        onChange={(size) => {
          const { tiles, heights } = resized(uncut, size);
          model.change({ ...maze, ...size, tiles, heights });
        }}
      />
      <Button onPick={() => screens.replace('lab', <Lab own={maze} />)}>{t('lab.title')}</Button>
      {saved && <Button onPick={() => revert(saved)}>{t('details.revert')}</Button>}
    </Panel>
  );
}
