/**
 * Each is a piece of fzstd's source, and what takes its place.
 * @type {[string, string][]}
 */
const MENDS = [
  ['var spl = buf.length - lss;', '$& if (spl < 0) err(2);'],
  ['for (var i = 0; i < ll; ++i) {', 'if (!(oubt + ll + ml <= buf.length)) err(2); $&'],
];

/**
 * fzstd never checks that a block's literals and sequences fit, so twenty bytes can keep it copying
 * for minutes, and nothing outside it can step in. This adds the checks as it is bundled.
 * @returns {import('vite').Plugin}
 */
export function boundedZstandard() {
  return {
    name: 'bounded-zstandard',
    transform: {
      filter: { id: /node_modules[\\/]fzstd[\\/]/ },
      handler(code) {
        if (MENDS.some(([piece]) => !code.includes(piece)))
          this.error('fzstd has changed: see if it still needs this.');
        return MENDS.reduce((mended, [piece, mend]) => mended.replace(piece, mend), code);
      },
    },
  };
}
