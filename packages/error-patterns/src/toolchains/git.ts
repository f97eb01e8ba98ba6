import { Rank } from './finding';
import type { Toolchain } from './toolchain';

const GIT = { rank: Rank.labelled, tool: 'git' };

/** git, and GitHub's CLI. */
export const git: Toolchain = {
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
