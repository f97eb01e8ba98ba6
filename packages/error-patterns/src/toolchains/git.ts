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
    needs_no_path: 'git',
  },
  overrides: 'git:-f --force-with-lease env:SKIP env:GIT_SSL_NO_VERIFY',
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
    aftermath: [/^(?:Automatic merge failed|error: failed to push some refs|Aborting$)/],
    git_state: [
      /^CONFLICT |^nothing to commit|local changes|unstaged changes|unmerged/,
      /No stash entries|no pull requests found|(?:branch named|request for) .* already exists/,
    ],
  },
};
