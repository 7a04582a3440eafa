import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { GENERATED_SIZE } from '../../maze/generator/generate';
import {
  FEATURES,
  leftOutOf,
  LONGEST_DRESSED_SIDE,
  MARKS,
  mazeFrom,
  type Feature,
} from '../../maze/generator/recipe';
import { LIMITS, type Size } from '../../maze/maze';
import { addMaze } from '../../workshop/library';
import { useApp } from '../app-context';
import { Button } from '../widgets/button';
import { Figure } from '../widgets/figure';
import { Icon } from '../widgets/icon';
import { MazePreview } from '../widgets/maze-preview';
import { Panel } from '../widgets/panel';
import { askForText } from '../widgets/text-entry';
import { edit } from './editor';
import { keepMaze } from './import';
import { PaintIcon } from './paints';
import { SizeSteppers } from './size-steppers';

const SEED_DIGITS = 12;
const anySeed = (): number => Math.floor(Math.random() * 1_000_000);

export function Generator(): JSX.Element {
  const app = useApp();
  const { t, screens, notices, store } = app;
  const [seed, setSeed] = useState(anySeed);
  const [wanted, setSize] = useState<Size>(GENERATED_SIZE.usual);
  const [features, setFeatures] = useState<Feature[]>([]);
  const [focusedName, setFocusedName] = useState('');
  const longest = features.length > 0 ? LONGEST_DRESSED_SIDE : LIMITS.side;
  const size = { width: Math.min(wanted.width, longest), height: Math.min(wanted.height, longest) };
  const maze = useMemo(() => mazeFrom({ seed, features, ...size }), [seed, wanted, features]);
  const leftOut = leftOutOf(maze, features);
  const namesOf = (some: Feature[]): string => some.map((it) => t(`feature.${it}`)).join(' · ');
  const toggle = (feature: Feature): void =>
    setFeatures(FEATURES.filter((it) => features.includes(it) !== (it === feature)));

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
          <div
            class="tools features"
            onFocusIn={({ target }) => setFocusedName((target as Element).ariaLabel ?? '')}
            onFocusOut={() => setFocusedName('')}
          >
            {FEATURES.map((feature) => (
              <Button
                label={t(`feature.${feature}`)}
                isChosen={features.includes(feature)}
                onPick={() => toggle(feature)}
              >
                {feature === 'dark' ? (
                  <Figure layers={[{ art: 'scenes/moon' }]} />
                ) : (
                  <PaintIcon paint={MARKS[feature][0]} />
                )}
              </Button>
            ))}
          </div>
          <p class={`aside one-line ${leftOut.length > 0 ? 'problem' : ''}`}>
            {leftOut.length > 0
              ? t('generator.noRoom', { features: namesOf(leftOut) })
              : focusedName || namesOf(features) || t('generator.plain')}
          </p>
        </div>
        <div class="list">
          <Button isFirst onPick={() => setSeed(anySeed())}>
            {t('generator.another')}
          </Button>
          <Button class="item setting typed" onPick={typeSeed}>
            <span>{t('generator.seed')}</span> <span>{seed}</span> <Icon name="pencil" />
          </Button>
          <SizeSteppers
            size={size}
            least={GENERATED_SIZE.least}
            longest={longest}
            onChange={setSize}
          />
          <Button onPick={leaveFor(() => keepMaze(app, maze))}>{t('generator.keep')}</Button>
          <Button onPick={leaveFor(() => edit(app, addMaze(store, maze), maze))}>
            {t('workshop.edit')}
          </Button>
        </div>
      </div>
    </Panel>
  );
}
