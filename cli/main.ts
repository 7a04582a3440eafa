#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../package.json';
import { addCheck } from './check';
import { addConvert } from './convert';
import { EXIT, Failure } from './failure';
import { addGenerate } from './generate';
import { launch } from './launcher/launch';
import { onOutputError } from './output';
import { AgentFailure } from './pipe/agent';
import { addRoute } from './route';
import { addSimulate } from './simulate';
import { addVerify } from './verify';

const program = new Command('hallowmaze')
  .description('A Halloween maze-chase game. With no command, starts the game.')
  .version(version)
  .helpCommand(true)
  .exitOverride()
  .action(async (_options, command: Command) => {
    const [word] = command.args;
    if (word !== undefined)
      command.error(`error: unknown command '${word}'; see hallowmaze --help`);
    await launch();
  });
addCheck(program);
addSimulate(program);
addVerify(program);
addRoute(program);
addGenerate(program);
addConvert(program);
// Last, or the subcommands would inherit it. It lets the action above name a mistyped command.
program.allowExcessArguments();

process.stdout.on('error', onOutputError);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.fine : EXIT.badUsage;
  } else if (error instanceof Failure) {
    process.exitCode = EXIT.failed;
    // Output that an agent never reads would hold the process for ever.
    process.stderr.write(
      `${error.message}\n`,
      () => error instanceof AgentFailure && process.exit(),
    );
  } else {
    throw error;
  }
}
