import { Rank } from './finding';
import type { Toolchain } from './toolchain';

const GIT = { rank: Rank.labelled, tool: 'git' };

/** git, and GitHub's CLI. */
export const git: Toolchain = {
  syntax: {
    git: {
      groups: 'stash remote submodule worktree bisect notes lfs reflog',
      aliases: 'stage=add',
      valued: '-C -c --git-dir --work-tree --namespace --config-env',
      folder: '-C',
    },
    'git push': {
      same: '-f=--force -d=--delete -u=--set-upstream -n=--dry-run -o=--push-option',
      valued: '--push-option --repo',
      operands: [
        [/^\+(?:.*:)?(?:refs\/heads\/)?(.+)/, '--force $1'],
        [/^:(?:refs\/heads\/)?(.+)/, '--delete $1'],
        [/^(?:[^@:/]+:|(?:.+:)?refs\/heads\/)(?:refs\/heads\/)?(?!\/)(.+)/, '$1'],
      ],
    },
    'git commit': {
      same: '-n=--no-verify -a=--all -m=--message -F=--file -s=--signoff',
      valued: '--message --file --author --date',
    },
    'git add': { same: '-A=--all -f=--force -u=--update -p=--patch' },
    'git branch': {
      same: '-d=--delete -D=--delete,--force -f=--force -m=--move -M=--move,--force',
    },
    'git tag': { same: '-d=--delete -f=--force -m=--message', valued: '--message' },
    'git clean': { same: '-f=--force -n=--dry-run -e=--exclude', valued: '--exclude' },
    'git rebase': { same: '-i=--interactive', runs: { after: '-x --exec', line: true } },
    'git merge': { same: '-m=--message', valued: '--message' },
    'git pull': { same: '-r=--rebase -f=--force' },
    'git stash': {
      default: 'push',
      aliases: 'save=push',
      same: '-u=--include-untracked -m=--message',
      valued: '--message',
    },
    'git remote': { aliases: 'rm=remove' },
    'git checkout': { same: '-f=--force', valued: '-b -B', checks_out: '-b -B', writes: 'each' },
    'git switch': { same: '-f=--force --create=-c', checks_out: '-c -C' },
    'git restore': { same: '-s=--source -S=--staged', valued: '--source', writes: 'each' },
    'git rm': { same: '-f=--force', writes: 'removes' },
    'git mv': { writes: 'moves' },
    'git apply': { writes: 'patch' },
    'git submodule foreach': { runs: { line: true } },
    'git bisect run': { runs: {} },
    gh: {
      groups: 'pr issue repo release run workflow secret variable auth gist label cache',
      same: '-R=--repo',
      valued: '--repo',
    },
    'gh pr': {
      aliases: 'new=create ls=list co=checkout',
      same: '-t=--title -b=--body -B=--base',
      valued: '--title --body --base',
    },
    'gh pr create': { same: '-d=--draft' },
    'gh pr merge': { same: '-d=--delete-branch -s=--squash -r=--rebase -m=--merge' },
    'gh issue': { aliases: 'new=create ls=list' },
    'gh release': { aliases: 'new=create ls=list' },
    'gh api': { same: '-X=--method', valued: '--method' },
  },
  programs: {
    inspect: 'git:log git:diff git:grep git:blame git:ls-files',
    edit: 'git:apply git:restore',
    setup: 'git:stash git:pull git:fetch git:submodule',
    quotes:
      'git:log git:show git:diff git:grep git:blame git:cat-file git:reflog gh:view gh:diff gh:list gh:api',
    asks: 'git:grep git:config git:check-ignore git:merge-base',
    harms:
      'git:restore git:rm git:-D git:-d git:checkout:-- git:checkout:. git:--amend git:--mirror git:filter-branch gh:merge gh:close',
    relocates: 'git:-C',
    needs_no_path: 'git',
  },
  overrides: 'git:-f git:commit:-n git:checkout:-B git:switch:-C env:LEFTHOOK',
  steps: { install: 'git:submodule:update git:submodule:init git:lfs:pull' },
  formats: [
    { ...GIT, gist: 'merge conflict', pattern: /^CONFLICT \(.+?\): (?<message>.+)/ },
    { ...GIT, gist: 'nothing to commit', pattern: /^(?:nothing|no changes) (?:added )?to commit/ },
    {
      ...GIT,
      pattern: /^ ! \[(?:remote )?rejected\] .* \((?<message>.+)\)$/,
      refine: ({ message }) => ({
        gist: `push rejected${/fetch first|fast-forward/.test(message) ? ', branch is behind' : ''}`,
      }),
    },
    {
      ...GIT,
      pattern: /^The following paths are ignored/,
      refine: (_, around) => ({ subject: around.after(1)[0] }),
    },
  ],
  missing: { missing_path: ['not a git repository'] },
  lines: {
    red: [/^(?:Automatic merge failed|error: failed to push some refs)/],
    aftermath: [/^Aborting$/],
    passing: [
      /^ ?! \[rejected\]|non-fast-forward|Updates were rejected|divergent branches|Not possible to fast-forward|Another git process/,
    ],
    git_state: [
      /^CONFLICT |^nothing to commit|local changes|unstaged changes|unmerged/,
      /No stash entries|no pull requests found|(?:branch named|request for) .* already exists/,
    ],
  },
};
