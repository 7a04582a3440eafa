import type { JSX } from 'preact';
import { ghostLayers, heroLayers, type HeroPose } from '../../art/cast';
import { urlOf, type Drawing } from '../../art/library';
import type { Seat } from '../../rules/command';
import type { GhostName } from '../../rules/targets';

/** Drawings laid over one another. Decoration: whatever it means is said in words beside it. */
export function Figure({ layers }: { layers: readonly Drawing[] }): JSX.Element {
  return (
    <span class="figure">
      {layers.map((drawing) => (
        <img src={urlOf(drawing)} alt="" draggable={false} />
      ))}
    </span>
  );
}

export function HeroFigure({
  seat = 0,
  ...pose
}: { seat?: Seat } & Partial<HeroPose>): JSX.Element {
  return (
    <Figure
      layers={Object.values(heroLayers(seat, { cape: 0, mouth: 1, eyes: 'open', ...pose }))}
    />
  );
}

export function GhostFigure({ name }: { name: GhostName }): JSX.Element {
  return <Figure layers={ghostLayers(name, 'bold', 0)} />;
}
