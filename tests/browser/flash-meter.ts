/**
 * Runs in the page, a tick to a frame, and gives the most flashes in any second, and the tick that ended it.
 *
 * WCAG's general flash is a pair of opposite changes of a tenth in relative luminance, over a quarter of a ninth
 * of the screen. That moves the ninth's mean by a fortieth, which is what is counted here: a figure that only
 * moves about leaves the mean alone.
 */
export async function measureFlashing([from, to]) {
  const [WIDTH, HEIGHT, STEP, SECOND] = [192, 108, 0.1 / 4, 60];
  const brush = new OffscreenCanvas(WIDTH, HEIGHT).getContext('2d', { willReadFrequently: true });
  brush.imageSmoothingQuality = 'high';
  const linear = Array.from({ length: 256 }, (_, level) =>
    level <= 10 ? level / 255 / 12.92 : ((level / 255 + 0.055) / 1.055) ** 2.4,
  );
  // They overlap by half, so that no flash falls between two.
  const sixths = [0, 1, 2, 3, 4];
  const ninths = sixths.flatMap((x) =>
    sixths.map((y) => ({ x: (x * WIDTH) / 6, y: (y * HEIGHT) / 6, way: 0, changes: [] })),
  );

  /** As it is shown, with any push or jolt. */
  function copyStage() {
    const canvas = document.querySelector('.stage canvas');
    const [box, stage] = [canvas, canvas.parentElement].map((it) => it.getBoundingClientRect());
    const [across, down] = [WIDTH / stage.width, HEIGHT / stage.height];
    const [x, y] = [(box.x - stage.x) * across, (box.y - stage.y) * down];
    brush.drawImage(canvas, x, y, box.width * across, box.height * down);
  }

  function lightOf({ x, y }) {
    const { data } = brush.getImageData(x, y, WIDTH / 3, HEIGHT / 3);
    let sum = 0;
    for (let i = 0; i < data.length; i += 4)
      sum += 0.2126 * linear[data[i]] + 0.7152 * linear[data[i + 1]] + 0.0722 * linear[data[i + 2]];
    return sum / (data.length / 4);
  }

  function flashesIn(ninth, tick) {
    const light = lightOf(ninth);
    const change = light - (ninth.peak ??= light);
    if (change * ninth.way > 0) ninth.peak = light;
    else if (Math.abs(change) >= STEP)
      Object.assign(ninth, { peak: light, way: Math.sign(change) }).changes.push(tick);
    return ninth.changes.filter((it) => it > tick - SECOND).length / 2;
  }

  await window.clock.run(({ tick }) => Math.max(0, Math.min(12, from - tick)), `tick ${from}`);
  let worst = { flashes: 0, tick: from };
  for (let tick = from; tick < to; tick++) {
    await window.clock.step(1);
    brush.fillRect(0, 0, WIDTH, HEIGHT);
    copyStage();
    const flashes = Math.max(...ninths.map((ninth) => flashesIn(ninth, tick)));
    if (flashes > worst.flashes) worst = { flashes, tick };
  }
  return worst;
}
