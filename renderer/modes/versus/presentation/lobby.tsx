import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { runOf } from '../../../play/run';
import { isPad, type Device, type Press } from '../../../input/controls';
import { Seating } from '../../../input/seating';
import type { Role, Seat } from '../../../rules/command';
import { useApp, useIsOnTop } from '../../../ui/app-context';
import { JoinHint } from '../../../ui/widgets/join-hint';
import { Button } from '../../../ui/widgets/button';
import { LeaveButtons } from '../../../ui/widgets/leave-buttons';
import { Panel } from '../../../ui/widgets/panel';
import { Stepper } from '../../../ui/widgets/stepper';
import { useTune } from '../../../ui/widgets/use-tune';
import type { Play } from '../../../ui/presentation';
import { VERSUS } from '../mode';

const ROLES = VERSUS.offer.roles;

/** Where the players of a Versus game gather and take sides. */
export function Lobby({ play }: { play: Play }): JSX.Element {
  const app = useApp();
  const { t, input, sound, store } = app;
  const [seating] = useState(() => {
    const seats = new Seating(input.lastDevice);
    seats.settle(0);
    return seats;
  });
  const [roles, setRoles] = useState<Role[]>(['hero', 'ghost', 'ghost', 'ghost']);
  const hasBothSides = ROLES.every((role) => seating.taken.some((seat) => roles[seat] === role));
  const [stranded] = seating.stranded;
  const isReady = hasBothSides && stranded === undefined;
  const mayLeave = seating.taken.length > 1 ? seating.taken : [];
  useTune('title');
  // Once the game is over it, the game deals with unplugging.
  const isOnTop = useIsOnTop();
  useLayoutEffect(
    () => (isOnTop ? input.onUnplug((pad) => seating.unplug(pad.id, pad.model)) : undefined),
    [isOnTop],
  );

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
      sound.play('menu-back');
      return true;
    }
    if (seating.offer(press) === null) return false;
    sound.play('join');
    input.ignoreHeld();
    return true;
  }

  function describe(devices: readonly Device[], seat: Seat): string {
    const pad = devices.find(isPad);
    const number = input.pads.connected.value.findIndex(({ id }) => id === pad) + 1;
    if (pad) return `${t('device.pad')} ${number}`;
    if (devices.length === 0 || seating.stranded.includes(seat)) return t('device.none');
    if (devices.includes('pointer')) return t('device.pointer');
    return t(devices.length > 1 ? 'device.keyboard' : `device.${devices[0] as 'arrows' | 'wasd'}`);
  }
  const start = (): void =>
    play(
      { ...runOf({ mode: 'versus', difficulty: store.profile.value.settings.difficulty }), roles },
      seating,
    );

  return (
    <Panel
      title={t('mode.versus')}
      class="wide"
      shortcuts={{ pause: () => (isReady ? start() : sound.play('menu-refuse')) }}
      actions={
        <Button isFirst isLocked={!isReady} onPick={start}>
          {t('title.play')}
        </Button>
      }
      onPress={takeOrLeaveSeat}
    >
      {seating.devices.value.map((devices, seat) =>
        devices ? (
          <Stepper
            label={t('lobby.player', { player: seat + 1, device: describe(devices, seat) })}
            value={roles[seat]!}
            options={ROLES}
            describe={(role) => t(`role.${role}`)}
            onChange={(role) => setRoles(roles.with(seat, role))}
          />
        ) : (
          <p class="free-seat">{t('lobby.free', { player: seat + 1 })}</p>
        ),
      )}
      <LeaveButtons seats={mayLeave} onLeave={leave} />
      <p class="aside" role="status">
        {stranded !== undefined ? (
          t('lobby.unplugged', { player: stranded + 1 })
        ) : (
          <>
            {!hasBothSides && t('lobby.needsBoth')} {seating.hasRoom && <JoinHint />}
          </>
        )}
      </p>
    </Panel>
  );
}
