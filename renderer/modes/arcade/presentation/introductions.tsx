/** A ghost's first chase comes with its name, its habit, and a line to where it is aiming. */
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { GHOST_COLOURS } from '../../../art/cast';
import type { LiveGame } from '../../../play/live-game';
import { isDangerous } from '../../../rules/collisions';
import { isChaseWave } from '../../../rules/targets';
import { seconds, type Ticks } from '../../../rules/units';
import type { Ghost, NightPlan, World } from '../../../rules/world';
import { useApp } from '../../../ui/app-context';
import { GhostFigure } from '../../../ui/widgets/figure';
import { useGameValue } from '../../../ui/widgets/use-game-value';
import type { Frame } from '../../../view/frame';
import { drawTarget } from '../../../view/guides';
import { ARCADE_MAZES } from '../nights';

/** By ghost: the night on which it first comes. */
const FIRST_NIGHTS = [1, 1, 2, 3];
const SHOWN_TICKS = seconds(5);

/** By ghost, on the play clock. One waits for the one before it. */
const beginnings = new WeakMap<NightPlan, Ticks[]>();

function newcomerIn(game: World): Ghost | undefined {
  const { plan, clock, ghosts, night, phase } = game;
  if (!ARCADE_MAZES.includes(plan.maze) || phase === 'cleared') return undefined;
  if (!beginnings.has(plan)) beginnings.set(plan, []);
  const began = beginnings.get(plan)!;
  const shown = ghosts.find(
    ({ index }) => clock >= began[index]! && clock < began[index]! + SHOWN_TICKS,
  );
  // One who is running away is no example of its habit.
  if (shown) return isDangerous(shown) ? shown : undefined;
  if (!isChaseWave(game)) return undefined;
  const next = ghosts.find(
    (it) => FIRST_NIGHTS[it.index] === night && !(it.index in began) && isDangerous(it),
  );
  if (next) began[next.index] = clock;
  return next;
}

export function drawNewcomersAim(frame: Frame): void {
  const ghost = newcomerIn(frame.game);
  if (ghost && !frame.dressing.showsTargets) drawTarget(frame, ghost, frame.glideOf(ghost));
}

export function Introduction({ live }: { live: LiveGame }): JSX.Element {
  const { t, sound } = useApp();
  const name = useGameValue(live, (game) => {
    const ghost = newcomerIn(game);
    return ghost ? ghost.kind : null;
  });
  useEffect(() => void (name && sound.play('ghost-introduced')), [name]);
  return (
    <div class="tutor introduction" role="status">
      {name && (
        <p key={name} style={{ '--ghost': GHOST_COLOURS[name] }}>
          <GhostFigure name={name} /> <b>{t(`ghost.${name}`)}</b> {t(`ghost.${name}.habit`)}
        </p>
      )}
    </div>
  );
}
