import { HARVEST_SAVER } from '../../../app/harvest-saver';
import { HARVEST_ENGINE } from '../../../runs/harvest-engine';
import { COUNTRYSIDE } from './view/landscape';
import type { Kit } from '../../../ui/kit';
import { actionsFor } from './actions';
import './harvest.css';
import { HarvestHud } from './hud';
import { Overlay } from './overlay';
import { Plot } from './plot';

export const HARVEST_KIT: Kit = {
  engine: HARVEST_ENGINE,
  saver: HARVEST_SAVER,
  landscape: COUNTRYSIDE,
  Hud: HarvestHud,
  Overlay,
  Summary: Plot,
  onPress(app, session, { device, control }) {
    const seat = session.seating.seatOf(device);
    if (seat !== null) actionsFor(app, session, seat)[control]?.();
  },
};
