export const shot = async (page) => (await page.screenshot()).toString('base64');

/** Of the pixels of two screenshots, the share that the eye would tell apart. */
export function shareDiffering(page, ...pictures) {
  return page.evaluate(async (pair) => {
    const [a, b] = await Promise.all(
      pair.map(async (data) => {
        const image = Object.assign(new Image(), { src: `data:image/png;base64,${data}` });
        await image.decode();
        const brush = new OffscreenCanvas(image.width, image.height).getContext('2d', {
          willReadFrequently: true,
        });
        brush.drawImage(image, 0, 0);
        return brush.getImageData(0, 0, image.width, image.height).data;
      }),
    );
    let differing = 0;
    for (let i = 0; i < a.length; i += 4)
      if ([0, 1, 2].some((c) => Math.abs(a[i + c] - b[i + c]) > 16)) differing++;
    return differing / (a.length / 4);
  }, pictures);
}
