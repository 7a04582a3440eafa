import type { ComponentChildren, JSX } from 'preact';
import { middleOf, TILE } from '../../../maze/maze';
import type { LiveGame } from '../../../play/live-game';
import { seconds } from '../../../rules/units';
import type { Active, World } from '../../../rules/world';
import { useApp } from '../../../ui/app-context';
import { Figure } from '../../../ui/widgets/figure';
import { useGameValue } from '../../../ui/widgets/use-game-value';
import { EMBER, type Effects } from '../../../view/effects';
import { after, isFrightOn, PUMPKIN, SWEET } from '../../presentation/lessons';
import { defineShowing } from '../../presentation/showing';
import { WISPS } from '../../wisps/wisps';
import { SWEETS, sweetsNeeded, sweetsStillNeeded } from '../sweets';

const GOAL = { id: 'sweets', art: SWEET } as const;

/** With wisps there is more to say of sweets and pumpkins, and they say it. */
const isPlain = ({ world }: Active): boolean => !WISPS.in(world);

export const SWEETS_SHOWING = defineShowing(SWEETS, {
  answer(effects, { world }, { type }) {
    if (type === 'maze-restocked') answerRestock(effects, world);
  },
  sounds: { 'maze-restocked': 'restock' },
  captioned: ['maze-restocked'],
  urgencyOf: (self) => 1 - sweetsStillNeeded(self) / sweetsNeeded(self),

  goal: GOAL,
  lessons: [
    { ...GOAL, rank: 90, isForFirstNight: true, applies: isPlain, isLearned: after(4) },
    {
      id: 'pumpkin',
      art: PUMPKIN,
      rank: 91,
      isForFirstNight: true,
      applies: isPlain,
      isLearned: ({ world }, shownFor) => isFrightOn(world) || shownFor > seconds(8),
    },
  ],
  Progress: SweetsLeft,
});

export function answerRestock(effects: Effects, { food, board: { maze } }: World): void {
  for (const [tile, kind] of food.entries())
    if (kind === TILE.pumpkin) effects.ring(middleOf(maze, tile), EMBER, 5);
  effects.wave({ x: maze.width / 2, y: maze.height / 2 });
}

/** How many more the night asks for. `children` say what for. */
export function SweetsLeft({
  live,
  children,
}: {
  live: LiveGame;
  children?: ComponentChildren;
}): JSX.Element {
  const { t } = useApp();
  const count = useGameValue(live, (world) => {
    const self = SWEETS.in(world);
    return self ? sweetsStillNeeded(self) : 0;
  });
  return (
    <span class="tally sweets" role="img" aria-label={t('hud.sweets', { count })}>
      <Figure layers={SWEET} /> <b>{count}</b>
      {children}
    </span>
  );
}
