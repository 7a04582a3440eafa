import type { JSX } from 'preact';
import type { App } from '../app/app';
import { FileError } from '../formats/file-error';
import type { Problem } from '../maze/problem';
import { describeProblem } from '../text/translator';
import { useApp } from './app-context';
import { Panel } from './widgets/panel';

/** A message that waits to be read. */
export function tellProblems(
  { screens }: App,
  title: string,
  about: string,
  problems: Problem[],
): void {
  screens.open('message', <Message title={title} about={about} problems={problems} />);
}

/** Any other error is a fault in the game, and is not dressed up as one in the file. */
export function tellFileError(app: App, about: string, error: unknown): void {
  if (!(error instanceof FileError)) throw error;
  tellProblems(app, app.t('file.refused'), about, [error.problem]);
}

function Message({
  title,
  about,
  problems,
}: {
  title: string;
  about: string;
  problems: Problem[];
}): JSX.Element {
  const { t } = useApp();
  return (
    <Panel title={title} class="wide">
      <p class="one-line">
        <bdi>{about}</bdi>
      </p>
      <div role="alert">
        {problems.map((problem) => (
          <p class="problem">{describeProblem(t, problem)}</p>
        ))}
      </div>
    </Panel>
  );
}
