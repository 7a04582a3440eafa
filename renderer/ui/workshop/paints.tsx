import type { JSX } from 'preact';
import { TILE, type TileKind } from '../../maze/maze';
import type { Translate } from '../../text/translator';
import type { Paint } from '../../workshop/edits';
import { Figure, GhostFigure, HeroFigure } from '../widgets/figure';
import { Icon } from '../widgets/icon';

export const TILE_KINDS = Object.values(TILE);
export const PAINTS: Paint[] = [...TILE_KINDS, 0, 1, 2, 3];

const wordFor = (kind: TileKind) =>
  (Object.keys(TILE) as (keyof typeof TILE)[])[TILE_KINDS.indexOf(kind)]!;

export function paintName(t: Translate, paint: Paint): string {
  return typeof paint === 'number'
    ? t('editor.height', { level: paint })
    : t(`tile.${wordFor(paint)}`);
}

export function PaintIcon({ paint }: { paint: Paint }): JSX.Element {
  if (typeof paint === 'number') return <span class={`level level-${paint}`}>{paint}</span>;
  const word = wordFor(paint);
  switch (word) {
    case 'heroStart':
      return <HeroFigure />;
    case 'ghostStart':
      return <GhostFigure name="grim" />;
    case 'sweet':
    case 'pumpkin':
      return <Figure layers={[{ art: `pickups/${word}-1` }]} />;
    default:
      return <Icon name={word === 'floor' ? 'erase' : word} />;
  }
}
