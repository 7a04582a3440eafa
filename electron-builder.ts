import { homepage } from './build/homepage';
import { installerConfiguration } from './build/installer-configuration';

export default installerConfiguration({
  homepage: homepage(process.env, '.'),
  hasCertificate: Boolean(process.env.CSC_LINK || process.env.CSC_NAME),
});
