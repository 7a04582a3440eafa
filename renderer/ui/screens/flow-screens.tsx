import type { App } from '../../app/app';
import type { ScreenEntry } from '../../app/screen-stack';
import type { FlowState } from '../../play/flow';
import { Tally } from '../nights/tally';
import { Countdown } from './countdown';
import { Pause } from './pause';
import { Results } from './results';
import { showStory } from './story';
import type { Staging } from '../presentation';

/** Keeps over the game's screen whichever one shows its flow, until the returned function is called. */
export function showFlow(app: App, staging: Staging, game: ScreenEntry): () => void {
  let before: FlowState['name'] = 'playing';
  return staging.session.flow.state.subscribe((state) => {
    if (before === 'counting' && state.name === 'playing') app.sound.play('go');
    before = state.name;
    app.screens.closeAbove(game);
    show(app, staging, state);
  });
}

function show(app: App, staging: Staging, state: FlowState): unknown {
  const { screens, sound } = app;
  const { session, presentation, leave } = staging;
  switch (state.name) {
    case 'playing':
      return;
    case 'held':
      if (state.menuFor !== null) {
        const { name, View } = presentation.seatMenu!;
        return screens.open(name, <View session={session} seat={state.menuFor} />);
      }
      sound.setTune(null);
      sound.play('pause');
      return screens.open('paused', <Pause {...staging} />);
    case 'counting':
      return screens.open('countdown', <Countdown flow={session.flow} />);
    case 'tally':
      return screens.open('tally', <Tally {...staging} />);
    case 'choice': {
      const Choice = presentation.Choice!;
      return screens.open('choice', <Choice session={session} />);
    }
    case 'story':
      return showStory(app, session, state.scene);
    case 'ended': {
      const Ending = presentation.Results ?? Results;
      if (session.run.purpose === 'test') return leave();
      if (session.game.phase === 'won') return screens.open('victory', <Ending {...staging} />);
      sound.play('game-over');
      return screens.open('game-over', <Ending {...staging} />);
    }
  }
}
