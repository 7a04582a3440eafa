const SOFTWARE = /swiftshader|llvmpipe|softpipe|software|basic render/i;

/**
 * WebGL done on the processor draws this game at under half the rate of the plain canvas, so it is
 * used only with a real GPU. `?renderer=webgl` or `?renderer=canvas` in the address overrides that.
 */
export function shouldUseWebGl(): boolean {
  const asked = new URLSearchParams(location.search).get('renderer');
  if (asked) return asked === 'webgl';

  const gl = document
    .createElement('canvas')
    .getContext('webgl', { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  const name = String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !SOFTWARE.test(name);
}
