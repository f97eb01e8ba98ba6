import { Rank } from './finding';
import type { Toolchain } from './toolchain';

/** Docker, Podman, Kubernetes and Helm. */
export const containers: Toolchain = {
  programs: {
    inspect:
      'docker:ps docker:logs docker:images docker:inspect podman:ps podman:logs kubectl:get kubectl:logs kubectl:describe',
    setup: 'docker:start',
    quotes: 'docker:logs podman:logs docker-compose:logs kubectl:logs kubectl:describe',
    harms:
      'docker:rmi docker:push podman:rmi podman:push kubectl:apply kubectl:replace kubectl:patch kubectl:scale kubectl:drain kubectl:rollout helm:install helm:upgrade',
    relocates: 'docker:--project-directory docker-compose:-f',
  },
  steps: { install: 'docker:pull docker:compose:pull podman:pull helm:dependency:update' },
  overrides: '--privileged --cap-add --security-opt kubectl:--validate kubectl:--grace-period',
  formats: [
    {
      rank: Rank.labelled,
      tool: 'kubectl',
      pattern: /^Error from server \((?<rule_id>\w+)\): (?<message>.+)/,
    },
    {
      rank: Rank.labelled,
      tool: 'docker',
      pattern: /^(?:docker: )?Error response from daemon: (?<message>.+)/,
    },
  ],
  lines: {
    passing: [
      /docker daemon running|container\b.{0,80}(?:is not running|is restarting|already in use)|waiting to start|another operation .* in progress/i,
    ],
  },
};
