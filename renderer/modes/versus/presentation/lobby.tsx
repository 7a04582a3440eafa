import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { runOf } from '../../../play/run';
import { isPad, type Device } from '../../../input/controls';
import { Seating } from '../../../input/seating';
import type { Role } from '../../../rules/command';
import { useApp, useIsOnTop } from '../../../ui/app-context';
import { JoinHint } from '../../../ui/widgets/join-hint';
import { Button } from '../../../ui/widgets/button';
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
  const [seating] = useState(() => new Seating(input.lastDevice));
  const [roles, setRoles] = useState<Role[]>(['hero', 'ghost', 'ghost', 'ghost']);
  const hasBothSides = ROLES.every((role) => seating.taken.some((seat) => roles[seat] === role));
  useTune('title');
  // Once the game is over it, the game deals with unplugging.
  const isOnTop = useIsOnTop();
  useLayoutEffect(
    () => (isOnTop ? input.onUnplug((pad) => seating.unplug(pad.id)) : undefined),
    [isOnTop],
  );

  function describe(devices: readonly Device[]): string {
    const pad = devices.find(isPad);
    const number = input.pads.connected.value.findIndex(({ id }) => id === pad) + 1;
    if (pad) return `${t('device.pad')} ${number}`;
    if (devices.length === 0) return t('device.none');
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
      shortcuts={{ pause: () => (hasBothSides ? start() : sound.play('menu-refuse')) }}
      actions={
        <Button isFirst isLocked={!hasBothSides} onPick={start}>
          {t('title.play')}
        </Button>
      }
      onPress={(press) => {
        const hasJoined = seating.offer(press) !== null;
        if (hasJoined) sound.play('join');
        return hasJoined;
      }}
    >
      {seating.devices.value.map((devices, seat) =>
        devices ? (
          <Stepper
            label={t('lobby.player', { player: seat + 1, device: describe(devices) })}
            value={roles[seat]!}
            options={ROLES}
            describe={(role) => t(`role.${role}`)}
            onChange={(role) => setRoles(roles.with(seat, role))}
          />
        ) : (
          <p class="free-seat">{t('lobby.free', { player: seat + 1 })}</p>
        ),
      )}
      <p class="aside" role="status">
        {!hasBothSides && t('lobby.needsBoth')} {seating.hasRoom && <JoinHint />}
      </p>
    </Panel>
  );
}
