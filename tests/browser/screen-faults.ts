import axe from 'axe-core';

export async function seriousViolations(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** Runs in the page: whatever sticks out of the window or of its own box, and any control cut short. */
export function clippedElements() {
  function isCutByAncestor(control) {
    const box = control.getBoundingClientRect();
    for (let outer = control.parentElement; outer !== document.body; outer = outer.parentElement) {
      const { overflowX, overflowY, contain, clipPath } = getComputedStyle(outer);
      const clipsAll = /paint|strict|content/.test(contain) || clipPath !== 'none';
      const { left, top, right, bottom } = outer.getBoundingClientRect();
      const isOutAcross = box.left < left - 1 || box.right > right + 1;
      const isOutDown = box.top < top - 1 || box.bottom > bottom + 1;
      if (isOutAcross && (clipsAll || overflowX !== 'visible')) return true;
      if (isOutDown && (clipsAll || overflowY !== 'visible')) return true;
    }
    return false;
  }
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
      const isShownControl =
        element.matches('button, input, [tabindex="0"], .pause-button') && right > left;
      return isOffScreen || spills || (isShownControl && isCutByAncestor(element));
    })
    .map((element) => element.outerHTML.slice(0, 120));
}
