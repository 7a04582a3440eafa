/** `npm run balance` measures every mode; `npm run balance -- harvest` measures those named. */
import { arcadeFigures } from './arcade';
import { classicFigures } from './classic';
import { endlessFigures } from './endless';
import { isMet, lineFor } from './figure';
import { harvestFigures } from './harvest';
import { rooftopsFigures } from './rooftops';
import { togetherFigures } from './together';
import { versusFigures } from './versus';
import { witchingFigures } from './witching';

const FIGURES = {
  arcade: arcadeFigures,
  endless: endlessFigures,
  together: togetherFigures,
  witching: witchingFigures,
  versus: versusFigures,
  classic: classicFigures,
  rooftops: rooftopsFigures,
  harvest: harvestFigures,
};

const asked = process.argv.slice(2);
const known = Object.keys(FIGURES);
const unknown = asked.find((mode) => !known.includes(mode));
if (unknown) {
  console.error(`There are no goals for "${unknown}", only for ${known.join(', ')}.`);
  process.exitCode = 2;
} else {
  for (const mode of asked.length > 0 ? asked : known) {
    console.log(mode);
    for await (const figure of FIGURES[mode]()) {
      console.log(lineFor(figure));
      if (!isMet(figure)) process.exitCode = 1;
    }
  }
}
