/** The program that plays a seat from the other end of standard input and output. */
import { fstatSync } from 'node:fs';
import { Option } from 'commander';
import type { Mode } from '../../renderer/contract/mode';
import type { Commands, Seat } from '../../renderer/rules/command';
import type { World } from '../../renderer/rules/world';
import { Failure, systemCause } from '../failure';
import { wholeNumber } from '../options';
import { isHangUp, outliveReader, tryToPrint } from '../output';
import { MAX_LINE_LENGTH, readAnswer, withAnswer } from './answer';
import { linesOf } from './lines';
import { createQuestioner } from './question';

/** Its name in `--player`. */
export const PIPE = 'pipe';

const USUAL_TIMEOUT_SECONDS = 10;
const MOST_TIMEOUT_SECONDS = 24 * 60 * 60;

export function timeoutOption(): Option {
  return new Option(
    '--timeout <seconds>',
    `how long a program on the ${PIPE} has for each answer, or 0 for no limit (default: ${USUAL_TIMEOUT_SECONDS})`,
  ).argParser(wholeNumber(0, MOST_TIMEOUT_SECONDS));
}

/** A file cannot hang, though whoever reads its game may pause; and a person takes their time. */
function usualTimeout(): number {
  return process.stdin.isTTY || fstatSync(process.stdin.fd).isFile() ? 0 : USUAL_TIMEOUT_SECONDS;
}

export class AgentFailure extends Failure {}

export class Agent {
  /** Once it has, no more is played. */
  hasLeft = false;
  /** Held back until the game so far has been recorded. */
  private failure: AgentFailure | undefined;
  private lineNumber = 0;
  private readonly lines = linesOf(process.stdin, MAX_LINE_LENGTH);
  private readonly seat: Seat;
  private readonly timeoutSeconds: number;

  constructor(seat: Seat, timeoutSeconds = usualTimeout()) {
    this.seat = seat;
    this.timeoutSeconds = timeoutSeconds;
    outliveReader();
  }

  /** For one game: adds its command to those of the other seats, or gives `null` if it has left. */
  join(mode: Mode, game: World): (others: Commands) => Promise<Commands | null> {
    const questionOn = createQuestioner(mode.engine);
    return async (others) => {
      const question = questionOn(game);
      const line = await this.ask(JSON.stringify(question));
      if (line === null) return this.leave();
      const answer = readAnswer(line, question.offer?.length ?? 0);
      if ('fault' in answer) return this.leave(answer.fault);
      return withAnswer(others, this.seat, answer, mode);
    };
  }

  /** Prints a game's own line, or throws the `AgentFailure` that ended it. */
  async conclude(line: string): Promise<void> {
    if (this.failure) throw this.failure;
    if (await this.inTime(tryToPrint(line), () => 'the output was not read')) return;
    if (this.failure) throw this.failure;
    this.leave();
    console.error(`${PIPE}: the output was closed, so the game's line is here: ${line}`);
  }

  /** The input would keep the process alive for as long as the agent held it open. */
  close(): void {
    process.stdin.destroy();
  }

  private ask(question: string): Promise<string | null> {
    this.lineNumber++;
    let isTaken = false;
    const exchange = async (): Promise<string | null> => {
      isTaken = await tryToPrint(question);
      return isTaken ? this.nextLine() : null;
    };
    return this.inTime(exchange(), () => (isTaken ? 'no answer came' : 'the output was not read'));
  }

  private async nextLine(): Promise<string | null> {
    try {
      return (await this.lines.next()).value ?? null;
    } catch (error) {
      if (this.hasLeft || isHangUp(error)) return null;
      return this.leave(`it cannot be read: ${systemCause(error)}`);
    }
  }

  private inTime<T>(work: Promise<T>, whatIsLate: () => string): Promise<T | null> {
    const seconds = this.timeoutSeconds;
    if (seconds === 0) return work;
    return new Promise((resolve, reject) => {
      const advice = 'An agent must read each line, and end and flush each answer; see --timeout';
      const giveUp = () => resolve(this.leave(`${whatIsLate()} in ${seconds} s. ${advice}`));
      const timer = setTimeout(giveUp, seconds * 1000);
      work.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }

  private leave(fault?: string): null {
    this.hasLeft = true;
    if (fault) this.failure = new AgentFailure(`${PIPE}: line ${this.lineNumber}: ${fault}`);
    return null;
  }
}
