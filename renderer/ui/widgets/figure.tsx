import type { JSX } from 'preact';
import { ghostLayers, heroLayers, type HeroPose } from '../../art/cast';
import { urlOf, type Drawing } from '../../art/library';
import type { Look } from '../../art/wardrobe';
import type { Seat } from '../../rules/command';
import type { GhostName } from '../../rules/actors';
import { useApp } from '../app-context';

/**
 * Drawings laid over one another. Decoration: whatever it means is said in words beside it. Each
 * takes the page a millisecond or two to build, so that waits until its screen is up.
 */
export function Figure({ layers }: { layers: readonly Drawing[] }): JSX.Element {
  return (
    <span class="figure">
      {layers.map((drawing) => (
        <img loading="lazy" src={urlOf(drawing)} alt="" draggable={false} />
      ))}
    </span>
  );
}

interface HeroProps extends Partial<HeroPose> {
  seat?: Seat;
  /** The seat's own unless given. */
  look?: Look;
}

export function HeroFigure({ seat = 0, look, ...pose }: HeroProps): JSX.Element {
  const own = useApp().store.profile.value.heroes[seat]!.look;
  return (
    <Figure layers={heroLayers(seat, look ?? own, { cape: 0, mouth: 1, eyes: 'open', ...pose })} />
  );
}

export function GhostFigure({ name }: { name: GhostName }): JSX.Element {
  return <Figure layers={ghostLayers(name, 'bold', 0)} />;
}
