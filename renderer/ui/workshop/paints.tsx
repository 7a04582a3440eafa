import type { JSX } from 'preact';
import { BAKED_DRAWINGS, RESTING_FIGURES } from '../../art/tiles';
import { townColours } from '../../art/town';
import { DIRECTION_NAMES } from '../../maze/direction';
import { kindOf, KINDS } from '../../maze/maze';
import type { Translate } from '../../text/translator';
import type { Paint } from '../../workshop/edits';
import { useApp } from '../app-context';
import { Figure, GhostFigure, HeroFigure } from '../widgets/figure';
import { Icon } from '../widgets/icon';

export const PAINTS: Paint[] = [...KINDS.map(({ mark }) => mark), 0, 1, 2, 3];

export function paintName(t: Translate, paint: Paint): string {
  return typeof paint === 'number'
    ? t('editor.height', { level: paint })
    : t(`tile.${kindOf(paint).name}`);
}

function LevelSwatch({ level }: { level: number }): JSX.Element {
  const { storeys } = townColours(useApp().preferences.value.highContrast);
  return (
    <span class="level" style={{ background: storeys[level]!.ground }}>
      {level}
    </span>
  );
}

export function PaintIcon({ paint }: { paint: Paint }): JSX.Element {
  if (typeof paint === 'number') return <LevelSwatch level={paint} />;
  const { name, stream } = kindOf(paint);
  const layers = RESTING_FIGURES[paint] ?? (BAKED_DRAWINGS[paint] && [BAKED_DRAWINGS[paint]]);
  if (layers) return <Figure layers={layers} />;
  if (stream !== undefined) return <Icon name={DIRECTION_NAMES[stream]} />;
  switch (name) {
    case 'heroStart':
      return <HeroFigure />;
    case 'ghostStart':
      return <GhostFigure name="grim" />;
    case 'sweet':
    case 'pumpkin':
      return <Figure layers={[{ art: `pickups/${name}-1` }]} />;
    case 'wall':
    case 'door':
    case 'ladder':
    case 'gap':
      return <Icon name={name} />;
    default:
      return <Icon name="erase" />;
  }
}
