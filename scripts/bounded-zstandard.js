const FIRST_COPY = 'for (var i = 0; i < ll; ++i) {';

/**
 * fzstd never checks that a block's sequences fit in the block, so twenty bytes can keep it copying
 * for minutes, and nothing outside it can step in. This adds the check as it is bundled.
 * @returns {import('vite').Plugin}
 */
export function boundedZstandard() {
  return {
    name: 'bounded-zstandard',
    transform: {
      filter: { id: /node_modules[\\/]fzstd[\\/]/ },
      handler(code) {
        if (!code.includes(FIRST_COPY))
          this.error('fzstd has changed: see if it still needs this.');
        return code.replace(FIRST_COPY, 'if (!(oubt + ll + ml <= buf.length)) err(2); $&');
      },
    },
  };
}
