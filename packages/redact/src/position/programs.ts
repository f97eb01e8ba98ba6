/** Secrets that only the program gives away: `-p` is a password to mysql and a port to ssh. */

export interface SecretOption {
  programs: string;
  /** A word that must come before the option. */
  subcommand?: string;
  /** Matches from the start of the option up to its secret, with a space between two words. */
  option?: RegExp;
  /** Matches the words between the program and an operand that is a secret, each with a space after it. */
  operand?: RegExp;
  /** Matches the first words after the program, if each `name=value` after them is a secret. */
  pairs?: RegExp;
}

const USER = String.raw`[ =]?[^\s:]*:(?!//)`;

export const OPTIONS: SecretOption[] = [
  { programs: 'curl', option: new RegExp(`^(?:-[a-zA-Z]{0,5}[uU]|--(?:proxy-)?user)${USER}`) },
  { programs: 'curl', option: /^(?:-b|--cookie) [^=]+=/ },
  { programs: 'http https xh', option: new RegExp(`^(?:-a|--auth)${USER}`) },
  { programs: 'ab', option: new RegExp(`^-[AP]${USER}`) },
  { programs: 'skopeo podman buildah', option: new RegExp(`^--(?:src-|dest-)?creds${USER}`) },
  { programs: 'etcdctl', option: new RegExp(`^--user${USER}`) },
  { programs: 'lftp', option: /^-u [^\s,]+,/ },
  { programs: 'smbclient', option: /^-U ?[^\s%]+%/ },
  {
    programs: 'mysql mysqldump mysqladmin mysqlimport mariadb mariadb-dump 7z',
    option: /^-p(?! )/,
  },
  { programs: 'sshpass', option: /^-p ?/ },
  { programs: 'mongo mongosh mongodump mongorestore mongoexport twine cqlsh', option: /^-p ?/ },
  { programs: 'docker podman helm az oc cf oras', subcommand: 'login', option: /^-p[ =]?/ },
  { programs: 'redis-cli valkey-cli', option: /^-a / },
  { programs: 'sqlcmd bcp zip unzip mosquitto_pub mosquitto_sub', option: /^-P ?/ },
  { programs: 'ldapsearch ldapadd ldapmodify smbpasswd', option: /^-w / },
  { programs: 'ssh-keygen', option: /^-[NP] / },
  { programs: 'openssl', option: /^-k |^-pass(?:in|out|word)? pass:/ },
  { programs: 'gh', subcommand: 'secret', option: /^(?:-b|--body)[ =]/ },
  { programs: 'useradd usermod', option: /^-p / },
  { programs: 'aws', subcommand: 'put-parameter', option: /^--value[ =]/ },
  { programs: 'az', subcommand: 'secret', option: /^--value[ =]/ },
  { programs: 'kubectl oc', subcommand: 'secret', option: /^--from-literal[ =][\w.-]+=/ },
  { programs: 'security', subcommand: 'add-generic-password', option: /^-w / },
  // With -n, no file is named. -C takes a number.
  {
    programs: 'htpasswd',
    operand: /^(?=.*-\w*b)(?=.*-\w*n)(?:-\w+ (?:\d+ )?)+[^-\s]\S* $(?<!C \d+ )/,
  },
  {
    programs: 'htpasswd mosquitto_passwd',
    operand: /^(?=.*-\w*b)(?!(?:.* )?-\w*n)(?:-\w+ (?:\d+ )?)+(?!\d+ )[^-\s]\S* \S+ $/,
  },
  { programs: 'openssl', operand: /^passwd (?:-salt \S+ |-(?!salt |in )\w+ )*$/ },
  { programs: 'mkpasswd', operand: /^(?:-[mSR] \S+ |--\S+ )*$/ },
  { programs: 'wpa_passphrase', operand: /^\S+ $/ },
  { programs: 'rabbitmqctl', operand: /(?:add_user|change_password|authenticate_user) \S+ $/ },
  { programs: 'mysqladmin nmcli', operand: /(?:^| )(?:password|wifi-sec\.psk) $/ },
  { programs: 'redis-cli valkey-cli', operand: /(?:^| )auth (?:\S+ )?$/i },
  { programs: 'vault bao', operand: /^login (?:-\S+ )*$/ },
  { programs: 'ngrok grafana-cli', operand: /(?:authtoken|reset-admin-password) $/ },
  { programs: 'mc', operand: /^alias set \S+ \S+ \S+ $/ },
  { programs: 'net', operand: /^user \S+ $/ },
  { programs: 'dotnet', operand: /^user-secrets set \S+ $/ },
  { programs: 'vault bao', pairs: /^(?:kv (?:put|patch)|write (?:-\S+ )*(?:secret|kv)\/)/ },
  { programs: 'fly flyctl doppler infisical supabase', pairs: /^secrets set / },
  { programs: 'op', pairs: /^item (?:create|edit) / },
  { programs: 'doppler', operand: /^secrets set \w+ $/ },
  { programs: 'chamber', operand: /^write \S+ \S+ $/ },
  { programs: 'pulumi', operand: /^config set --secret \S+ $/ },
];
