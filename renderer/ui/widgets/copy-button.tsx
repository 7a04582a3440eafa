import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useApp } from '../app-context';
import { Button } from './button';
import { Icon } from './icon';

interface Props {
  text: string;
  label: string;
  class?: string;
  children?: ComponentChildren;
}

/** It says "Copied" only once the clipboard has taken that very text. */
export function CopyButton({ text, label, children, ...rest }: Props): JSX.Element {
  const { t, platform, notices } = useApp();
  const [copied, setCopied] = useState<string | null>(null);
  const copy = (): void =>
    void platform.copyText(text).then(
      () => setCopied(text),
      () => {
        setCopied(null);
        notices.post((say) => say('share.refused'));
      },
    );
  return (
    <Button {...rest} onPick={copy}>
      {copied === text && <Icon name="tick" />}
      <span aria-live="polite">{copied === text ? t('share.copied') : label}</span>
      {children}
    </Button>
  );
}
