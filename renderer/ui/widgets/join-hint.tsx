import type { JSX } from 'preact';
import { useApp } from '../app-context';
import { KeyCap } from './prompt';

export function JoinHint(): JSX.Element {
  const { t, store } = useApp();
  return (
    <span class="join-hint">
      {t('lesson.join')} <KeyCap code={store.profile.value.bindings.keys.join} />
    </span>
  );
}
