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
vault kv put secret/shop login=§
fly secrets set DB="§" --app shop
doppler secrets set DB §
op item create --title shop login=§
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
