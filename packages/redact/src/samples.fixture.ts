/** Secrets are made at run time, so that none is committed and no scanner trips over this package. */
export const LOWER = 'abcdefghijklmnopqrstuvwxyz';
export const UPPER = LOWER.toUpperCase();
export const DIGITS = '0123456789';
export const BASE62 = LOWER + UPPER + DIGITS;
export const HEX = `${DIGITS}abcdef`;

/** Gives random strings, the same ones for the same seed. */
export function generator(seed) {
  let state = seed >>> 0;
  const next = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  return (length, alphabet = BASE62) =>
    Array.from({ length }, () => alphabet[Math.floor(next() * alphabet.length)]).join('');
}

const base64 = (text) => Buffer.from(text).toString('base64');
const pem = (label, lines) =>
  [`-----BEGIN ${label} KEY-----`, ...lines, `-----END ${label} KEY-----`].join('\n');

/** By the name of secretlint's rule for it, where there is one. */
export const TOKENS = {
  github: (r) => `ghp_${r(36)}`,
  'github, fine-grained': (r) => `github_pat_${r(22)}_${r(59)}`,
  gitlab: (r) => `glpat-${r(20, `${BASE62}_-`)}`,
  npm: (r) => `npm_${r(36)}`,
  slack: (r) => `xoxb-${r(12, DIGITS)}-${r(12, DIGITS)}-${r(24)}`,
  openai: (r) => `sk-${r(20)}T3Blbk${'FJ'}${r(20)}`,
  'openai, project': (r) => `sk-proj-${r(120, `${BASE62}_-`)}`,
  anthropic: (r) => `sk-ant-api03-${r(93, `${BASE62}_-`)}AA`,
  groq: (r) => `gsk_${r(52)}`,
  huggingface: (r) => `hf_${r(34, LOWER + UPPER)}`,
  linear: (r) => `lin_api_${r(40)}`,
  notion: (r) => `ntn_${r(11, DIGITS)}${r(35)}`,
  sendgrid: (r) => `SG.${r(22)}.${r(43)}`,
  shopify: (r) => `shpat_${r(32, HEX)}`,
  grafana: (r) => `glsa_${r(32)}_${r(8, HEX)}`,
  '1password': (r) => `ops_${base64(JSON.stringify({ secretKey: r(120) }))}`,
  'hashicorp-vault': (r) => `hvs.${r(95)}`,
  vercel: (r) => `vcp_${r(24)}`,
  databricks: (r) => `dapi${r(32, HEX)}`,
  docker: (r) => `dckr_pat_${r(27)}`,
  figma: (r) => `figd_${r(40)}`,
  aws: (r) => `AKIA${r(16, UPPER + DIGITS)}`,
  gcp: (r) => `AIza${r(35, `${BASE62}_-`)}`,
  stripe: (r) => `sk_live_${r(24)}`,
  'stripe, test': (r) => `sk_test_${r(24)}`,
  pypi: (r) => `pypi-AgEI${r(80)}`,
  telegram: (r) => `${r(10, DIGITS)}:AA${r(33)}`,
  jwt: (r) => `eyJ${r(33)}.eyJ${r(70)}.${r(43)}`,
  'an unknown vendor': (r) => `acme_live_${r(32)}`,
  privatekey: (r) => pem('RSA PRIVATE', [`MI${r(62)}`, r(64), r(64), `${r(6)}==`]),
};

/** Places in which any value is a secret. It stands at the `§`. */
export const POSITIONS = String.raw`
deploy --token § --verbose
deploy --token=§
deploy --api-key "§" prod
deploy --client-secret '§'
keytool -storepass § -list
java -Dspring.datasource.password=§ -jar app.jar
DB_PASSWORD=§ ./migrate
export GITHUB_TOKEN="§"
PGPASSWORD=§ psql -h db
MYSQL_PWD=§
SECRET_KEY_BASE=§
docker run -e API_KEY=§ shop
ENV DB_PASSWORD §
ENV API_TOKEN §
OPENAI_KEY=§ npm test
  STRIPE_KEY: §
npm config set //registry.example.com/:_authToken §
aws configure set aws_secret_access_key §
refused Bearer § twice
Authorization: §
$env:NPM_TOKEN = "§"
aws_secret_access_key = §
password = §
//registry.example.com/:_authToken=§
const apiKey = '§';
const token: string = "§";
password := "§"
'secret' => '§',
os.environ["API_KEY"] = "§"
connect(host="db", password="§")
user.setPassword("§")
{"password":"§","user":"kim"}
{ "clientSecret": "§" }
{'access_token': '§'}
{"token": "§"}
{ password: '§' }
{"name": "DB_PASSWORD", "value": "§"}
["deploy", "--token", "§"]
["curl", "-u", "kim:§"]
  password: §
  api-key: § # rotate in May
token: §
<password>§</password>
<add key="ApiKey" value="§" />
Server=db;User Id=kim;Password=§;Encrypt=true
Authorization: Bearer §
authorization: Basic §
curl -H "Authorization: token §" example.com
curl -H 'X-Api-Key: §' example.com
> PRIVATE-TOKEN: §
{"Authorization": "Bearer §"}
Cookie: §
Set-Cookie: sid=§; Path=/; HttpOnly
postgres://kim:§@db.example.com:5432/shop
redis://:§@localhost:6379
mongodb+srv://kim:§@cluster.example.com/shop?retryWrites=true
fatal: unable to access 'https://kim:§@example.com/shop.git/': 403
origin https://x-access-token:§@github.com/acme/shop.git (fetch)
kim:§@tcp(db:3306)/shop
GET /v1/items?api_key=§&page=2
https://example.com/cb?state=1&access_token=§#top
curl -d 'user=kim&password=§' example.com
curl -u kim:§ example.com
curl -sSu 'kim:§' example.com
curl --user=kim:§ example.com
fetch-report --user kim:§
mysql -h db -u kim -p§ shop
mysql -p'§' shop
sshpass -p § ssh -p 22 kim@host
docker login -u kim -p § example.com
redis-cli -a § ping
ssh-keygen -N § -f key
GH_PAT=§
{&quot;password&quot;:&quot;§&quot;}
openssl rsa -passin pass:§ -in key.pem
echo § | docker login --password-stdin
echo § | sudo -S systemctl restart web
printf '%s' "§" | sudo -u kim -kS ls
sudo -S ls <<< '§'
echo 'kim:§' | sudo chpasswd
echo -n § | gh secret set DEPLOY
echo § | gpg --batch --passphrase-fd 0 -d a.gpg
htpasswd -b users kim §
htpasswd -nbB kim §
htpasswd -bc -C 10 users kim § > out
openssl passwd -6 -salt abc §
rabbitmqctl add_user kim §
mysqladmin -u root password §
redis-cli -h db AUTH §
vault login §
dotnet user-secrets set Db:Login §
git config --global github.token §
aws ssm put-parameter --name /shop/db --value § --type SecureString
kubectl create secret generic db --from-literal=url=§
define('DB_PASSWORD', '§');
PASSWORD = os.getenv("DB_PASSWORD", "§")
key = os.environ.get('API_KEY', default='§')
pw = os.environ.get("DB_PASSWORD") or "§"
const password = process.env.DB_PASSWORD || '§';
const key = process.env["API_KEY"] ?? "§";
ENV.fetch("DB_PASSWORD") { "§" }
env::var("DB_PASSWORD").unwrap_or("§".into())
parser.add_argument("--password", type=str, default="§")
password: str = Field(default="§")
variable "db_password" { default = "§" }
url: db:${'$'}{DB_PASSWORD:-§}
spring.datasource.password=${'$'}{DB_PASSWORD:§}
{"value": "§", "name": "password"}
CREATE USER kim WITH PASSWORD '§';
machine example.com login kim password §
The password is §.
User(name=kim, password=§)
[![badge](https://example.com/b.svg?token=§)](https://example.com)
login failed: password=§ user=kim
`
  .trim()
  .split('\n')
  .map((line) => line.replace('Cookie: §', 'Cookie: sid=§'));

/** Text that only resembles a secret. */
export const ORDINARY = String.raw`
SyntaxError: Unexpected token '}' at position 14
syntax error near unexpected token: newline
Unexpected token: punc123
lexer: token=NEWLINE, then token=name
max_tokens=4096 --max-tokens 512 MAX_TOKENS=8000
{"input_tokens": 1200, "token_count": 7, "token_type": "bearer", "eos_token": "</s>"}
tokenizer=cl100k_base --tokenizer gpt2
commit 9fceb02d0ae598e95dc970b74767f19372d61af8
sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
"integrity": "sha512-q2Vx7Lm0PzK9aT4wYb8NcR1dFh6JsU3eGi5oXk=="
session_id=0b9c1d7e-55a1-4c0e-9a77-3f2d8e6b4c10 plan 01JA2B3C4D5E6F7G8H9J0K1M2N
toolu_01Hq7Zk3Lw9Xp2Rv5Nb8Tc4M call_Zk3Lw9Xp2Rv5Nb8Tc4MHq7
{"key": "user:1042", "cache_key": "a81f09c3d2e47b65", "primary_key": "id2"}
KeyError: 'password'
Invalid password: must have 8 characters
error: password authentication failed for user "kim"
Enter password: 
password = input("Password: ")
print("token=" + token + " ok")
def login(user: str, password: str, token: Optional[str] = None):
  password: string;
function check(token: Token, password: string): boolean;
def open(self, name, pwd=None):
{"api_key":null,"region":null,"FAIL_TO_PASS":"[]"}
secret = keypair[:32]
Token: '#d8dee9', scope secret:read
authenticate(username=username, password=password)
self.api_key = api_key
connect(address, authkey=authkey)
auth = (unquote(url.username), unquote(url.password))
credentials = '{0}:{1}'.format(user, passwd)
Pass the --user and --password options
Authorization: OAuth realm="shop"
api_key = os.environ["API_KEY"]
const token = await getToken();
token = tokens[0]
secret: process.env.SESSION_SECRET,
if password is None:\n    return
if (token === other) return;
:param password: the password to check
API_KEY = "api_key"
"password": "Enter your password"
export API_KEY=$OTHER_KEY TOKEN="$(cat token.txt)"
token: ${'$'}{{ secrets.GITHUB_TOKEN }}
curl -H "Authorization: Bearer $TOKEN" -u "$USER:$PASS" example.com
  --token <token>    the token to use
  --password TEXT
The --token flag is required; pass --password or --api-key to log in
docker login --password-stdin example.com
tool --password-file /run/secrets/db --token-url https://example.com/oauth2
private_key: ./certs/key.pem
PWD=/srv/shop OLDPWD=/tmp/a1B2c3D4
--- PASS: TestLogin2 (0.00s)
tests/test_auth.py::test_token PASSED
src/auth/token.ts:12:5 - error TS2304
docker run -u 1000:1000 -p 8080:80 --user node:node shop
git push -u origin fix1:main
mkdir -p build && ssh -p 2222 kim@host && mysql -p shop
date -u +%H:%M:%S
git@github.com:acme/shop.git ssh://git@example.com:22/shop.git
http://localhost:4873/@acme/shop https://example.com:8443/a?email=kim@example.com
docker pull shop:1.2@sha256:e3b0c44298fc1c149afbf4c8996fb924
npm_config_update_notifier=false sk-learn-is-not-the-package-name hf_hub_download_with_retries
Bearer authentication is required
WWW-Authenticate: Bearer realm="api", error="invalid_token"
Use a Bearer token/key, or Bearer tokens.
Authorization: required
Please set API_KEY before running
const STORAGE_KEY = 'shop:theme2';
S3_KEY=reports/2024/a.csv CACHE_KEY=build-v2 ISSUE_KEY=SHOP-123
  password: hashedPassword
  api_key: SecretStr
credentials: 'include',
{"next-auth": "^4.24.5", "registry-auth-token": "5.0.2"}
hf_cache/9fceb02d0ae598e95dc970b74767f19372d61af8
author: Kim2 <kim@example.com>, keywords: a1, monkey=banana7
echo hello | sudo tee /etc/motd && echo "$PW" | sudo -S ls
echo done | grep -c su && cat /etc/passwd | wc -l
htpasswd -c users kim && vault login -method=oidc && openssl passwd -in file
fields = ('password', 'email'); pick("password", "username")
os.getenv("DB_PASSWORD", "") or ${'$'}{API_KEY:?missing} ${'$'}{TOKEN:0:4} ${'$'}{TOKEN:+set}
  privateKey: Uint8Array;
  private_key: &[u8],
let private_key = vec![0u8; 32];
let signing_key = Zeroizing::new(key);
  subjectToken: googleSubjectToken
token: identifier
binary_token = tokens.send(1+size)
<a accesskey="U">
keyring.set_password("github", user, token)
Password: too short
The file starts with -----BEGIN RSA PRIVATE${' '}KEY----- and is unreadable
`
  .trim()
  .split('\n');
