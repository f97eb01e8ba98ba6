import { StoreError, type StoreErrorCode } from '../store-error';

/** SQLSTATE codes, by prefix. The first that matches wins. */
const CODES: [prefix: string, code: StoreErrorCode][] = [
  ['55P03', 'store_locked'],
  ['40', 'store_locked'],
  ['XX001', 'store_corrupt'],
  ['XX002', 'store_corrupt'],
  // A table is missing.
  ['42P01', 'store_corrupt'],
  ['53100', 'store_full'],
  ['25006', 'store_readonly'],
  ['28', 'store_denied'],
  ['42501', 'store_denied'],
  ['54000', 'store_limit'],
  ['08', 'store_unreachable'],
  ['25P03', 'store_unreachable'],
  ['3D000', 'store_unreachable'],
  ['53300', 'store_unreachable'],
  ['57P', 'store_unreachable'],
];

const BAD_URL = "the URL isn't valid; in a password, percent-encode characters such as / ? # %";

/** The codes with which Node rejects a server's certificate. */
const BAD_CERTIFICATE = /CERT|^UNABLE_TO_VERIFY|^INVALID_(CA|PURPOSE)$|^HOSTNAME_MISMATCH$/;
const MEND_CERTIFICATE =
  'Use the host name that it was issued for, and name its authority in the URL: ?sslmode=verify-full&sslrootcert=FILE';

/** The driver's error isn't kept as the cause: it may hold the URL, or a row's values. */
export function explainPostgresError(error: unknown, location: string): StoreError {
  const { code, message, severity, syscall } = error as Partial<Record<string, string>>;
  if (severity !== undefined) {
    const found = CODES.find(([prefix]) => code?.startsWith(prefix));
    return new StoreError(found?.[1] ?? 'store_failed', location, message);
  }
  if (message?.startsWith('SASL'))
    return new StoreError('store_denied', location, 'the server asks for a password');
  if (code === 'ERR_INVALID_URL' || message === 'URI malformed')
    return new StoreError('store_unreachable', location, BAD_URL);
  if (BAD_CERTIFICATE.test(code ?? '')) {
    const detail = `the server's certificate failed to verify: ${code}`;
    return new StoreError('store_unreachable', location, detail, MEND_CERTIFICATE);
  }
  if (syscall === 'open')
    return new StoreError(
      'store_unreachable',
      location,
      `a certificate or key that the URL names can't be read: ${code}`,
      'Check its path.',
    );
  // A system error's message names the host, which in a malformed URL may be part of the password.
  return new StoreError('store_unreachable', location, code ?? message);
}
