/** On the night that it first comes, a ghost's chase brings its name, its habit, and a line to its aim. */
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { GHOST_COLOURS } from '../../../art/cast';
import { after } from '../../../mechanics/presentation/lessons';
import type { Reminder } from '../../../mechanics/presentation/tutor';
import type { GhostName } from '../../../rules/actors';
import { isDangerous } from '../../../rules/collisions';
import { isChaseWave } from '../../../rules/targets';
import type { Ghost, World } from '../../../rules/world';
import { useApp } from '../../../ui/app-context';
import { GhostFigure } from '../../../ui/widgets/figure';
import type { Frame } from '../../../view/frame';
import { drawTarget } from '../../../view/guides';
import { ARCADE_MAZES } from '../nights';

const FIRST_NIGHTS: [GhostName, number][] = [
  ['grim', 1],
  ['wail', 1],
  ['hex', 2],
  ['mumble', 3],
];

/** Whose introduction is on screen. */
let newcomer: GhostName | undefined;

/** One who is running away is no example of its habit. */
function exampleOf({ ghosts }: World, name: GhostName | undefined): Ghost | undefined {
  return ghosts.find((it) => it.kind === name && isDangerous(it));
}

export const INTRODUCTIONS = FIRST_NIGHTS.map(([name, night]): Reminder => ({
  rank: 80,
  applies: (game) =>
    game.night === night &&
    ARCADE_MAZES.includes(game.plan.maze) &&
    isChaseWave(game) &&
    exampleOf(game, name) !== undefined,
  isLearned: after(3.5),
  textOf: (t) => `${t(`ghost.${name}`)} ${t(`ghost.${name}.habit`)}`,
  View: () => <Introduction name={name} />,
}));

export function drawNewcomersAim(frame: Frame): void {
  const ghost = exampleOf(frame.game, newcomer);
  if (ghost && !frame.dressing.showsTargets) drawTarget(frame, ghost, frame.glideOf(ghost));
}

function Introduction({ name }: { name: GhostName }): JSX.Element {
  const { t, sound } = useApp();
  useLayoutEffect(() => {
    newcomer = name;
    sound.play('ghost-introduced');
    return () => (newcomer = undefined);
  }, [name]);
  return (
    <p style={{ '--ghost': GHOST_COLOURS[name] }}>
      <GhostFigure name={name} /> <b>{t(`ghost.${name}`)}</b> {t(`ghost.${name}.habit`)}
    </p>
  );
}
