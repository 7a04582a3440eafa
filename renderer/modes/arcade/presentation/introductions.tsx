/** On the night that it first comes, a ghost that sets to work brings its name, its habit, and a line to its aim. */
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { GHOST_COLOURS } from '../../../art/cast';
import type { Maze } from '../../../maze/maze';
import { after } from '../../../mechanics/presentation/lessons';
import type { Reminder } from '../../../mechanics/presentation/tutor';
import type { GhostName } from '../../../rules/actors';
import { isDangerous } from '../../../rules/collisions';
import { kindsAtStart } from '../../../rules/ghost';
import { GHOST_KINDS, isChaseWave } from '../../../rules/targets';
import { USUAL_GHOSTS } from '../../../rules/tuning';
import type { Ghost, World } from '../../../rules/world';
import { useApp } from '../../../ui/app-context';
import { GhostFigure } from '../../../ui/widgets/figure';
import type { Frame } from '../../../view/frame';
import { drawTarget } from '../../../view/guides';
import { ARCADE_MAZES, arcadePlan } from '../nights';

const firstNights = new Map<GhostName, number>();

function firstNightOf(name: GhostName): number {
  if (!firstNights.has(name)) {
    const hasIt = (_: Maze, i: number): boolean =>
      kindsAtStart(arcadePlan(i + 1, 'normal')).includes(name);
    firstNights.set(name, 1 + ARCADE_MAZES.findIndex(hasIt));
  }
  return firstNights.get(name)!;
}

const isUsual = (name: GhostName): boolean => USUAL_GHOSTS.some((it) => it === name);

/** A player's own maze may be where they first meet one of the others. */
function isNewIn({ night, plan }: World, name: GhostName): boolean {
  return ARCADE_MAZES.includes(plan.maze) ? night === firstNightOf(name) : !isUsual(name);
}

/** Whose introduction is on screen. */
let newcomer: GhostName | undefined;

/** One who is running away is no example of its habit. */
function exampleOf({ ghosts }: World, name: GhostName | undefined): Ghost | undefined {
  return ghosts.find((it) => it.kind === name && isDangerous(it));
}

export const INTRODUCTIONS = (Object.keys(GHOST_KINDS) as GhostName[]).map((name): Reminder => ({
  // Those with business of their own change how a night is played, so they do not wait for every lesson.
  rank: isUsual(name) ? 80 : 45,
  applies(game) {
    const ghost = exampleOf(game, name);
    const isAtIt = isUsual(name) ? isChaseWave(game) : Boolean(ghost?.orders);
    return ghost !== undefined && isAtIt && isNewIn(game, name);
  },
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
