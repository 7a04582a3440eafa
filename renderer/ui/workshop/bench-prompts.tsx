import type { ComponentChildren, JSX } from 'preact';
import { useApp } from '../app-context';
import { Prompt } from '../widgets/prompt';

interface Props {
  /** What Confirm does on the maze. */
  confirm: string;
  /** Those that hold wherever the focus is. */
  children: ComponentChildren;
}

/** The style sheet shows the one or the other, by whether the maze has the focus. */
export function BenchPrompts({ confirm, children }: Props): JSX.Element {
  const { t } = useApp();
  const either = (onMaze: string, onTools: string): JSX.Element => (
    <>
      <span class="on-maze">{onMaze}</span>
      <span class="on-tools">{onTools}</span>
    </>
  );
  return (
    <p class="prompts">
      <Prompt control="confirm">{either(confirm, t('menu.select'))}</Prompt>
      {children}
      <Prompt control="back">{either(t('editor.tools'), t('menu.back'))}</Prompt>
    </p>
  );
}
