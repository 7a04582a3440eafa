import type { ComponentChildren, JSX } from 'preact';
import { useApp } from '../app-context';
import { Button } from './button';
import { MenuPrompts, Prompt } from './prompt';
import { Screen, type ScreenProps } from './screen';

interface Props extends Pick<ScreenProps, 'onBack' | 'onPress' | 'shortcuts' | 'children'> {
  title: string;
  class?: string;
  /** For the item that leaves the screen. */
  backLabel?: string;
  startsOnBack?: boolean;
  /** The children include that item. */
  hasOwnBack?: boolean;
  /** More items, beside that one. */
  actions?: ComponentChildren;
  /** In place of Select and Back, where those do not hold. */
  prompts?: ComponentChildren;
}

/** A menu: a heading, its items, and always an item to leave by. */
export function Panel({
  title,
  class: className = '',
  backLabel,
  startsOnBack,
  hasOwnBack,
  actions,
  prompts,
  children,
  ...input
}: Props): JSX.Element {
  const { t, screens } = useApp();
  const { onBack = () => screens.close() } = input;
  return (
    <Screen label={title} class="menu" {...input}>
      <div class={`panel ${className}`}>
        <h1>{title}</h1>
        <div class="items">{children}</div>
        <div class="actions">
          {actions}
          {onBack && !hasOwnBack && (
            <Button sound="menu-back" isFirst={startsOnBack} onPick={onBack}>
              {backLabel ?? t('menu.back')}
            </Button>
          )}
        </div>
      </div>
      {prompts ? (
        <p class="prompts" aria-hidden="true">
          {prompts}
        </p>
      ) : (
        <MenuPrompts>
          <Prompt control="confirm">{t('menu.select')}</Prompt>
          {onBack && <Prompt control="back">{backLabel ?? t('menu.back')}</Prompt>}
        </MenuPrompts>
      )}
    </Screen>
  );
}
