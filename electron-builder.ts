import { homepage } from './scripts/homepage';
import { installerConfiguration } from './scripts/installer-configuration';

export default installerConfiguration({
  homepage: homepage(process.env, '.'),
  hasCertificate: Boolean(process.env.CSC_LINK || process.env.CSC_NAME),
});
