import axe from 'axe-core';

export async function seriousViolations(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** Runs in the page: whatever sticks out of the window or of its own box. */
export function clippedElements() {
  const elements = document.querySelectorAll(
    '.layer:not([inert]) *:not(svg *, .unseen, .scene-picture > *, .scene-picture > * *)',
  );
  return [...elements]
    .filter((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const style = getComputedStyle(element);
      const spillsAcross =
        element.scrollWidth > element.clientWidth + 2 && element.textContent !== '';
      const isCutOff =
        style.overflowY !== 'visible' && element.scrollHeight > element.clientHeight + 2;
      const isOffScreen =
        left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
      const spills =
        style.display !== 'inline' &&
        !element.matches('.one-line, .night, .scene-picture') &&
        (spillsAcross || isCutOff);
      return isOffScreen || spills;
    })
    .map((element) => element.outerHTML.slice(0, 120));
}
