import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Session } from '../../../play/session';
import { useApp } from '../../../ui/app-context';
import { CopyButton } from '../../../ui/widgets/copy-button';
import { optionsOf } from '../options';
import { codeOf } from '../run-code';

/** A run that began before there were roads has none, since its seed now deals another. */
export function CopyCode({ live }: { live: Session }): JSX.Element | null {
  const { t } = useApp();
  const code = useMemo(() => {
    const { setup, plans } = live.recording;
    const isEarlier = live.mode.revisionOf!(plans[0]!) !== undefined;
    return isEarlier ? null : codeOf({ ...setup, options: optionsOf(setup) });
  }, [live]);
  return code ? (
    <CopyButton class="item run-code" text={code} label={t('code.copy')}>
      <small>{code}</small>
    </CopyButton>
  ) : null;
}
