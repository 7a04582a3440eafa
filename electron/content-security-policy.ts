/** Sent with every file of the game, by the shell and by the launcher's server alike. */
export const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  // Art is rasterised from SVG text at run time.
  "img-src 'self' data: blob:",
  "object-src 'none'",
  // These three do not fall back to default-src.
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');
