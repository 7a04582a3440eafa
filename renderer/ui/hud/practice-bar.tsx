import type { JSX } from 'preact';
import type { Practice } from '../../play/practice';
import type { Press } from '../../input/controls';
import { useApp } from '../app-context';
import { Prompt } from '../widgets/prompt';
import { useGameValue } from '../widgets/use-game-value';

/** Confirm is the second choice, because a hero who leaps holds it to go down. */
const controlOfTargets = (hasSpecial: boolean) => (hasSpecial ? 'confirm' : 'extra');

export function practiceShortcuts(
  { isSlow, showsTargets }: Practice,
  hasSpecial: boolean,
): Partial<Record<Press['control'], () => void>> {
  return {
    next: () => (isSlow.value = !isSlow.value),
    [controlOfTargets(hasSpecial)]: () => (showsTargets.value = !showsTargets.value),
  };
}

/** Prompts that the pointer can press too. */
export function PracticeBar({
  practice,
  hasSpecial,
}: {
  practice: Practice;
  hasSpecial: boolean;
}): JSX.Element {
  const { t } = useApp();
  const control = controlOfTargets(hasSpecial);
  const { next, [control]: toggleTargets } = practiceShortcuts(practice, hasSpecial);
  const isLost = useGameValue(practice, ({ phase }) => phase === 'lost');
  const rewinds = (isHeld: boolean) => () => (practice.isRewindHeld.value = isHeld);
  return (
    <>
      {isLost && (
        <div class="banner" role="status">
          <p>
            <strong>{t('results.lost')}</strong>{' '}
            <Prompt control="previous">{t('practice.rewind')}</Prompt>
          </p>
        </div>
      )}
      <div class="tutor action-bar">
        <p
          onPointerDown={rewinds(true)}
          onPointerUp={rewinds(false)}
          onPointerLeave={rewinds(false)}
        >
          <Prompt control="previous">{t('practice.rewind')}</Prompt>
        </p>
        <p class={practice.isSlow.value ? 'on' : undefined} onClick={next}>
          <Prompt control="next">{t('practice.slow')}</Prompt>
        </p>
        <p class={practice.showsTargets.value ? 'on' : undefined} onClick={toggleTargets}>
          <Prompt control={control}>{t('practice.targets')}</Prompt>
        </p>
      </div>
    </>
  );
}
