import { firstMatch, Rank } from './finding';
import type { Toolchain } from './toolchain';

const SEARCHERS = 'grep egrep fgrep rg ag ack';
const VIEWERS = `${SEARCHERS} cat bat nl head tail less more sed awk cut sort uniq tr wc jq yq diff ls find tree man`;
const COPIER = {
  same: '-r=--recursive -R=--recursive -f=--force -t=--target-directory',
  valued: '--target-directory',
};

/** Shells, and the programs that come with Unix. */
export const shell: Toolchain = {
  syntax: {
    rm: { same: '-r=--recursive -R=--recursive -f=--force', writes: 'removes' },
    unlink: { writes: 'removes' },
    cp: { ...COPIER, writes: 'copies' },
    mv: { ...COPIER, writes: 'moves' },
    ln: { ...COPIER, writes: 'copies' },
    install: { ...COPIER, valued: '--target-directory -m -o -g', writes: 'copies' },
    rsync: { valued: '-e --exclude --include', writes: 'copies' },
    tee: { same: '-a=--append', writes: 'each' },
    sponge: { same: '-a=--append', writes: 'each' },
    touch: { valued: '-d -r -t', writes: 'each' },
    truncate: { valued: '-s --size', writes: 'each' },
    dd: { operands: [[/^of=/, '--of=']], writes: { options: '--of' } },
    sed: {
      same: '-i=--in-place -I=--in-place --expression=-e',
      valued: '-e -f',
      writes: 'in_place',
    },
    gsed: { stands_for: 'sed' },
    perl: { same: '-i=--in-place -E=-e', valued: '-e -M', writes: 'in_place' },
    patch: { valued: '-p -i -d', folder: '-d', writes: 'patch' },
    apply_patch: { writes: 'patch' },
    sort: { same: '-o=--output', valued: '--output', writes: { options: '--output' } },
    curl: {
      same: '-o=--output -X=--request -k=--insecure -d=--data -H=--header',
      valued: '--output --request --data --header',
      writes: { options: '--output' },
    },
    wget: { same: '--output-document=-O', valued: '-O', writes: { options: '-O' } },
    chmod: { same: '-R=--recursive' },
    chown: { same: '-R=--recursive' },
    kill: { long_options: true, same: '-KILL=-9 -SIGKILL=-9' },
    find: {
      long_options: true,
      valued: '-name -iname -path',
      runs: { after: '-exec -execdir -ok' },
    },
    fd: { runs: { after: '-x --exec -X --exec-batch' } },
    eval: { runs: { line: true } },
    trap: { runs: { line: true } },
    watch: { valued: '-n', runs: { line: true } },
    parallel: { valued: '-j', runs: { line: true } },
    su: { runs: { after: '-c', line: true } },
    flock: { valued: '-w', runs: { skip: 1 } },
    builtin: { runs: {} },
    busybox: { runs: {} },
    caffeinate: { valued: '-t -w', runs: {} },
    ionice: { valued: '-c -n', runs: {} },
  },
  programs: {
    neutral: 'cd pushd popd echo printf true false : sleep pwd set exit rm rmdir kill clear',
    inspect: `${VIEWERS} fd cmp stat file du which type whereis command test [ env printenv ps pgrep lsof od xxd hexdump`,
    edit: 'touch mkdir tee patch apply_patch ed',
    setup: 'export source . chmod chown ln cp mv unset service systemctl',
    quotes: `${VIEWERS} tac tee column strings od xxd hexdump zcat history journalctl dmesg curl`,
    silent: 'cd pushd popd export set unset source . echo printf true : sleep pwd',
    asks: `${SEARCHERS} diff cmp test [ which type command pgrep pkill lsof`,
    harms:
      'rm rmdir unlink shred trash truncate dd mkfs diskutil kill pkill killall taskkill fuser:-k find:-delete su chown reboot shutdown launchctl crontab iptables ssh scp rsync',
    tests_for: 'which type command hash whereis where test [',
    filters: `${SEARCHERS} wc awk cut jq`,
    walks: 'find grep rg du',
    shell: 'sh bash zsh dash ash ksh fish',
    interpreter: 'bash sh zsh',
    pattern_first: `${SEARCHERS} sed awk jq yq fd`,
    paths_only: 'cat ls cd pushd tree less more bat wc stat nl source .',
    needs_no_path: 'rm rmdir mkdir touch tee echo printf test [ which curl wget',
  },
  jobs: {
    lint: 'shellcheck',
    search: 'grep egrep rg ag ack',
    list: 'find fd tree ls',
    view: 'cat bat less more',
    fetch: 'curl wget',
  },
  wrappers: {
    env: { plain: true, valued: '-u --unset -C --chdir' },
    sudo: { plain: 'marked', valued: '-u --user -g --group -D -p' },
    doas: { plain: 'marked', valued: '-u' },
    'xvfb-run': { plain: 'marked', valued: '-s -n' },
    timeout: { plain: true, valued: '-s --signal -k --kill-after', operands: 1 },
    gtimeout: { plain: true, valued: '-s --signal -k --kill-after', operands: 1 },
    caffeinate: { plain: true, valued: '-t -w' },
    noglob: { plain: 'marked' },
    nice: { plain: true, valued: '-n' },
    time: { plain: true, valued: '-f -o' },
    stdbuf: { plain: true, valued: '-i -o -e' },
    nohup: { plain: true },
    setsid: { plain: true },
    exec: { plain: true, valued: '-a' },
    command: { plain: true, inert: '-v -V' },
    xargs: { plain: true, valued: '-I -n -P -d -L -s -a -E' },
  },
  steps: {
    install:
      'apt:install apt-get:install apt:update apt-get:update apk:add dnf:install yum:install pacman:-S brew:install brew:bundle winget:install choco:install',
    format: 'shfmt:-w dos2unix',
    folder: 'mkdir',
    activate: 'export',
  },
  overrides: 'curl:-k wget:--no-check-certificate cp:-f mv:-f ln:-f rm:-f unzip:-o',
  missing: { unknown_flag: ['%: unknown primary or operator'] },
  formats: [
    {
      rank: Rank.labelled,
      pattern:
        /(?:^|\d |\] )(?<gist>Segmentation fault|Bus error|Floating point exception|Illegal instruction|Killed|Aborted)(?:$| \(core| {2})/,
    },
    {
      // A launcher that can't start its program fails as the shell would have.
      tool: 'sh',
      pattern:
        /^(?:g?make(?:\[\d+\])?|(?:\/usr\/bin\/)?env|xargs|sudo|nohup|timeout): (?:failed to run command )?['‘]?(?<subject>[^\s:'’]+)['’]?: (?<message>No such file or directory|[Cc]ommand not found|Permission denied)$/,
      refine: ({ subject = '', message }) => ({
        message: `${subject}: ${message.startsWith('P') ? message : 'not found'}`,
      }),
    },
    {
      tool: 'sh',
      pattern: /^fish: Unknown command:? '?(?<subject>[^\s']+)/,
      refine: ({ subject }) => ({ message: `${subject}: command not found` }),
    },
    {
      tool: 'sh',
      pattern:
        /^(?:(?:\S*\/)?-?(?:ba|z|da|k|fi)?sh|\(eval\)|[^:]+\.(?:ba)?sh(?=: )|\.?\/[^:]+(?=: (?:line )?\d+:)):(?: (?:-c|eval):)?(?: ?(?:line )?\d+:)? (?!warning|`|line \d+: `)(?<message>.+)/,
    },
    {
      // PowerShell and cmd.
      tool: 'sh',
      pattern:
        /^(?:\S+ ?: The term )?'(?<subject>.+)' is not recognized as (?:an internal|(?:a|the) name of a cmdlet)/,
      refine: ({ subject }) => ({ message: `${subject}: command not found` }),
    },
    { rank: Rank.labelled, tool: 'curl', pattern: /^curl: \((?<rule_id>\d+)\) (?<message>.+)/ },
    {
      tool: 'sh',
      category: 'diagnostic',
      pattern: /^\s*\^[-^]* (?<rule_id>SC\d+)(?: \(\w+\))?: (?<message>.+)/,
      refine(_, around) {
        const [, file, line] =
          firstMatch(around.before(8).reverse(), /^In (.+) line (\d+):$/) ?? [];
        return file ? { file, line_number: Number(line) } : {};
      },
    },
  ],
};
