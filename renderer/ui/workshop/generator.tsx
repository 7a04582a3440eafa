import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { GENERATED_SIZE, generateMaze } from '../../maze/generator/generate';
import type { Size } from '../../maze/maze';
import { useApp } from '../app-context';
import { Button } from '../widgets/button';
import { MazePreview } from '../widgets/maze-preview';
import { Panel } from '../widgets/panel';
import { askForText } from '../widgets/text-entry';
import { edit } from './editor';
import { keepMaze } from './import';
import { SizeSteppers } from './size-steppers';

const SEED_DIGITS = 12;
const anySeed = (): number => Math.floor(Math.random() * 1_000_000);

export function Generator(): JSX.Element {
  const app = useApp();
  const { t, screens, notices } = app;
  const [seed, setSeed] = useState(anySeed);
  const [size, setSize] = useState<Size>(GENERATED_SIZE.usual);
  const maze = useMemo(() => generateMaze({ seed, ...size }), [seed, size]);

  const typeSeed = (): void =>
    askForText(app, t('generator.seed'), String(seed), SEED_DIGITS, (text) => {
      if (/^\d+$/.test(text)) setSeed(Number(text));
      else notices.post((say) => say('generator.digitsOnly'));
    });
  const leaveFor = (next: () => void) => (): void => {
    screens.close();
    next();
  };

  return (
    <Panel title={t('workshop.generate')} class="broad">
      <div class="beside">
        <div class="preview">
          <MazePreview maze={maze} label={maze.name} />
        </div>
        <div class="list">
          <Button onPick={() => setSeed(anySeed())}>{t('generator.another')}</Button>
          <Button class="item setting" onPick={typeSeed}>
            <span>{t('generator.seed')}</span> <span>{seed}</span>
          </Button>
          <SizeSteppers size={size} least={GENERATED_SIZE.least} onChange={setSize} />
          <Button onPick={leaveFor(() => keepMaze(app, maze))}>{t('generator.keep')}</Button>
          <Button onPick={leaveFor(() => edit(app, crypto.randomUUID(), maze))}>
            {t('workshop.edit')}
          </Button>
        </div>
      </div>
    </Panel>
  );
}
