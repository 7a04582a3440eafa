import { effect } from '@preact/signals';
import type { Input } from '../input/input';
import { watchPlugs } from '../input/plugs';
import { whenPageCloses } from '../platform/page-closing';
import type { Session } from './session';

/**
 * Holds a session when a pad goes, and saves it whenever its players may be about to. The returned
 * function is for when they have.
 */
export function attend({ input }: { input: Input }, session: Session): () => void {
  const { flow, seating, records } = session;
  const putDown = (): void => session.putDown();
  const save = (): void => records?.saveAll();
  addEventListener('blur', save);
  const undo = [
    () => removeEventListener('blur', save),
    whenPageCloses(putDown),
    watchPlugs(input, seating, () => flow.unplug()),
    effect(() => flow.setShortHanded(seating.stranded.length > 0)),
    flow.state.subscribe((state) => {
      if (state.name === 'playing') {
        input.forgetTaps();
        seating.readmit();
      }
      const isPaused = state.name === 'held' && state.menuFor === null;
      if (isPaused || ['tally', 'choice', 'ended'].includes(state.name)) save();
    }),
    putDown,
  ];
  return () => undo.forEach((step) => step());
}
