import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { SkillName } from '../../../bot/human/skills';
import { isPad, type Press } from '../../../input/controls';
import { watchPlugs } from '../../../input/plugs';
import { Seating } from '../../../input/seating';
import type { Maze } from '../../../maze/maze';
import { FEWEST_PLAYERS } from '../../../mechanics/tag/state';
import { runOf } from '../../../play/run';
import { MAX_PLAYERS, type Seat } from '../../../rules/command';
import { DIFFICULTIES, type Difficulty } from '../../../rules/tuning';
import { describeProblem } from '../../../text/translator';
import { useApp, useIsOnTop } from '../../../ui/app-context';
import type { Play } from '../../../ui/presentation';
import { takeSeat } from '../../../ui/screens/joining';
import { Button } from '../../../ui/widgets/button';
import { Figure } from '../../../ui/widgets/figure';
import { JoinHint } from '../../../ui/widgets/join-hint';
import { Panel } from '../../../ui/widgets/panel';
import { Prompt } from '../../../ui/widgets/prompt';
import { Stepper } from '../../../ui/widgets/stepper';
import { Thumbnail } from '../../../ui/widgets/thumbnail';
import { useTune } from '../../../ui/widgets/use-tune';
import { arenaOf, hasTurf, targetFor } from '../arenas';
import { arenaName } from './arena-name';
import { rulesOf } from './help';
import { SeatCard } from './seat-card';
import { countVenues, venueAt, venueIn } from './venues';

/** Before the usual venues: the maze that the players have come with. */
const BROUGHT = -1;
/** The pause has the rest. */
const RULES_SHOWN = 4;

/** Where the players gather, fill the empty seats, and choose where to play. */
export function Lobby({ play, brought }: { play: Play; brought?: Maze }): JSX.Element {
  const { t, input, sound, store } = useApp();
  const [seating] = useState(() => {
    const seats = new Seating(input.lastDevice);
    seats.settle(0);
    return seats;
  });
  const [standIns, setStandIns] = useState(Array<SkillName | null>(MAX_PLAYERS).fill(null));
  const [difficulty, setDifficulty] = useState(store.profile.value.settings.difficulty);
  const [venueIndex, setVenueIndex] = useState(brought ? BROUGHT : 0);
  const { maze, setup, fault } = useMemo(
    () => (venueIndex === BROUGHT ? venueIn(brought!) : venueAt(store, venueIndex)),
    [venueIndex],
  );
  const arena = useMemo(() => maze && (fault ? maze : arenaOf(maze)), [maze]);
  const isForTurf = useMemo(() => !arena || Boolean(fault) || hasTurf(arena), [arena]);
  const players = seating.devices.value.filter((held, seat) => held ?? standIns[seat]).length;
  const awaited = seating.stranded.length > 0 && seating.awaited;
  const hitch =
    (awaited &&
      t(awaited.isPadBack ? 'pause.padIsBack' : 'lobby.unplugged', { player: awaited.seat + 1 })) ||
    (fault && describeProblem(t, fault));
  const note = hitch || (players < FEWEST_PLAYERS && t('versus.alone'));
  useTune('title');
  // Once the game is over it, the game deals with unplugging.
  const isOnTop = useIsOnTop();
  useLayoutEffect(() => (isOnTop ? watchPlugs(input, seating) : undefined), [isOnTop]);

  function leave(seat: Seat): void {
    seating.leave(seat);
    seating.readmit();
  }

  function takeOrLeaveSeat(press: Press): boolean {
    const seat = seating.seatOf(press.device);
    // A guest's Back undoes their joining, and does not close the lobby on everyone.
    if (
      press.control === 'back' &&
      isPad(press.device) &&
      seat !== null &&
      seat !== seating.taken[0]
    ) {
      leave(seat);
      input.ignoreEchoes(press);
      sound.play('menu-back');
      return true;
    }
    if (!takeSeat(input, seating, press)) return false;
    sound.play('join');
    return true;
  }

  const start = (): void =>
    play({ ...runOf({ mode: 'versus', difficulty, ...setup }), standIns }, seating);

  return (
    <Panel
      title={t('mode.versus')}
      class="broad lobby"
      shortcuts={{ pause: () => (hitch ? sound.play('menu-refuse') : start()) }}
      actions={
        <Button isFirst isLocked={Boolean(hitch)} onPick={start}>
          {t('title.play')}
        </Button>
      }
      onPress={takeOrLeaveSeat}
    >
      <div class="terms">
        <HowToWin target={targetFor(isForTurf, players)} isForTurf={isForTurf} />
        <div class="venue">
          {arena && <Thumbnail maze={arena} />}
          <Stepper<number>
            label={t('versus.maze')}
            value={venueIndex}
            options={[...(brought ? [BROUGHT] : []), ...Array(countVenues(store)).keys()]}
            describe={() => (maze ? arenaName(t, maze) : '?')}
            onChange={setVenueIndex}
          />
          <Stepper<Difficulty>
            label={t('versus.pace')}
            value={difficulty}
            options={DIFFICULTIES}
            describe={(pace) => t(`versus.pace.${pace}`)}
            onChange={setDifficulty}
          />
        </div>
      </div>
      <div class="seat-cards">
        {standIns.map((skill, seat) => (
          <SeatCard
            seat={seat}
            seating={seating}
            skill={skill}
            onSkill={(next) => setStandIns(standIns.with(seat, next))}
            onLeave={seating.taken.length > 1 ? () => leave(seat) : undefined}
          />
        ))}
      </div>
      <p class="aside" role="status">
        {note && <em>{note}</em>} {seating.hasRoom && !awaited && !fault && <JoinHint />}
      </p>
    </Panel>
  );
}

function HowToWin({ target, isForTurf }: { target: number; isForTurf: boolean }): JSX.Element {
  const { t } = useApp();
  return (
    <ul class="how-to-win">
      <li>
        <strong>{t('versus.howToWin', { target })}</strong>
      </li>
      {rulesOf(t, isForTurf)
        .slice(0, RULES_SHOWN)
        .map(({ art, text }) => (
          <li>
            <Figure layers={art} /> {text}
          </li>
        ))}
      <li>
        <Prompt control="extra" byMouse="rightClick">
          {t('versus.dash')}
        </Prompt>
      </li>
    </ul>
  );
}
