export const PROFILE_NAME = 'profile';

/** The dash after its kind keeps a name clear of `con` and `nul`, which Windows takes for devices. */
export function isDocumentName(name: unknown): name is string {
  return (
    name === PROFILE_NAME ||
    (typeof name === 'string' && /^[a-z]{1,12}-[a-z0-9-]{1,80}$/.test(name))
  );
}

export function checkedDocumentName(name: unknown): string {
  if (!isDocumentName(name)) throw new TypeError('A document name is "profile" or KIND-KEY.');
  return name;
}
