import type { JSX } from 'preact';
import { SKILLS, type SkillName } from '../../../bot/human/skills';
import { specialKeyOf } from '../../../input/bindings';
import { isKeys, isPad } from '../../../input/controls';
import type { Seating } from '../../../input/seating';
import type { Seat } from '../../../rules/command';
import { useApp } from '../../../ui/app-context';
import { stepRound } from '../../../ui/step-round';
import { Button } from '../../../ui/widgets/button';
import { HeroFigure } from '../../../ui/widgets/figure';
import { KeyCap } from '../../../ui/widgets/prompt';
import { colourOf, PlayerGhost } from './figures';

const CHOICES = [null, ...(Object.keys(SKILLS) as SkillName[])];

interface Props {
  seat: Seat;
  seating: Seating;
  /** The pilot who has it if no person does. */
  skill: SkillName | null;
  onSkill(skill: SkillName | null): void;
  /** Absent for the only person. */
  onLeave?(): void;
}

/** A seat in the lobby, with both of its figures. Picking a free one goes round the pilots. */
export function SeatCard({ seat, seating, skill, onSkill, onLeave }: Props): JSX.Element {
  const { t, input, store } = useApp();
  const devices = seating.devices.value[seat];
  // The two halves of a keyboard each have a Special of their own.
  const half = devices?.length === 1 && devices.find(isKeys);

  function deviceName(): string {
    const pad = devices!.find(isPad);
    const number = input.pads.connected.value.findIndex(({ id }) => id === pad) + 1;
    if (pad) return `${t('device.pad')} ${number}`;
    if (devices!.length === 0 || seating.stranded.includes(seat)) return t('device.none');
    if (devices!.includes('pointer')) return t('device.pointer');
    return t(
      devices!.length > 1 ? 'device.keyboard' : `device.${devices![0] as 'arrows' | 'wasd'}`,
    );
  }

  return (
    <div class={`seat-card ${devices || skill ? '' : 'free'}`} style={colourOf(seat)}>
      <span class="figures">
        <HeroFigure seat={seat} />
        <span class="badge">{seat + 1}</span>
        <PlayerGhost seat={seat} />
      </span>
      {devices && onLeave ? (
        <Button onPick={onLeave}>
          <span>
            {deviceName()}{' '}
            {half && <KeyCap code={store.profile.value.bindings.keys[specialKeyOf(half)]} />}
          </span>{' '}
          <small>{t('pause.leave', { player: seat + 1 })}</small>
        </Button>
      ) : devices ? (
        <p>{deviceName()}</p>
      ) : (
        <Button onPick={() => onSkill(stepRound(CHOICES, skill, 1))}>
          <span class="unseen">{t('versus.player', { player: seat + 1 })}</span>{' '}
          {t(skill ? `versus.skill.${skill}` : 'versus.free')}{' '}
          <small>{t(skill ? 'versus.pilot' : 'versus.addPilot')}</small>
        </Button>
      )}
    </div>
  );
}
