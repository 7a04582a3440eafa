import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { TOOLS, type EditorModel } from '../../workshop/editor-model';
import { withSweets } from '../../workshop/edits';
import { MIRRORS } from '../../workshop/shapes';
import { useApp } from '../app-context';
import { Button } from '../widgets/button';
import { Figure } from '../widgets/figure';
import { Icon } from '../widgets/icon';
import { PaintIcon, paintName, PAINTS } from './paints';

interface Props {
  model: EditorModel;
  showsHome: boolean;
  onShowHome(shows: boolean): void;
}

export function Toolbox({ model, showsHome, onShowHome }: Props): JSX.Element {
  const { t } = useApp();
  const [focusedName, setFocusedName] = useState('');
  const item = (
    label: string,
    icon: ComponentChildren,
    onPick: () => void,
    state?: { isChosen?: boolean; isLocked?: boolean },
  ) => (
    <Button label={label} onPick={onPick} {...state}>
      {icon}
    </Button>
  );
  const choice = <T,>(chosen: { value: T }, option: T, label: string, icon: ComponentChildren) =>
    item(label, icon, () => (chosen.value = option), { isChosen: chosen.value === option });

  return (
    <div
      class="toolbox side"
      onFocusIn={({ target }) => setFocusedName((target as Element).ariaLabel ?? '')}
      onFocusOut={() => setFocusedName('')}
    >
      <div class="tools">
        {PAINTS.map((paint) =>
          choice(model.paint, paint, paintName(t, paint), <PaintIcon paint={paint} />),
        )}
      </div>
      <div class="tools">
        {TOOLS.map((tool) => choice(model.tool, tool, t(`tool.${tool}`), <Icon name={tool} />))}
      </div>
      <div class="tools">
        {MIRRORS.map((mirror) =>
          choice(model.mirror, mirror, t(`mirror.${mirror}`), <Icon name={mirror} />),
        )}
      </div>
      <div class="tools">
        {item(t('editor.undo'), <Icon name="undo" />, () => model.travel(-1), {
          isLocked: !model.canUndo.value,
        })}
        {item(t('editor.redo'), <Icon name="redo" />, () => model.travel(1), {
          isLocked: !model.canRedo.value,
        })}
        {item(t('editor.sweeten'), <Figure layers={[{ art: 'scenes/sack' }]} />, () =>
          model.change(withSweets(model.maze.value)),
        )}
        {item(t('editor.showHome'), <Icon name="home" />, () => onShowHome(!showsHome), {
          isChosen: showsHome,
        })}
      </div>
      <p aria-hidden="true">{focusedName || t(`tool.${model.tool.value}`)}</p>
    </div>
  );
}
