import type { JSX } from 'preact';
import type { Seat } from '../../rules/command';
import { useApp } from '../app-context';
import { Button } from './button';

interface Props {
  seats: readonly Seat[];
  onLeave(seat: Seat): void;
}

export function LeaveButtons({ seats, onLeave }: Props): JSX.Element | null {
  const { t } = useApp();
  return seats.length === 0 ? null : (
    <div class="row leave-buttons">
      {seats.map((seat) => (
        <Button key={seat} onPick={() => onLeave(seat)}>
          {t('pause.leave', { player: seat + 1 })}
        </Button>
      ))}
    </div>
  );
}
