import { Rank } from './finding';
import type { Toolchain } from './toolchain';

/** Docker, Podman, Kubernetes and Helm. */
export const containers: Toolchain = {
  syntax: {
    docker: {
      groups: 'compose container image volume network system builder buildx',
      valued: '--context -H --host --config --log-level',
    },
    'docker-compose': { stands_for: 'docker compose' },
    'docker compose': { same: '--file=-f --project-name=-p', valued: '-f -p --profile --env-file' },
    'docker compose down': { same: '-v=--volumes' },
    'docker container': { aliases: 'remove=rm' },
    'docker container rm': { stands_for: 'docker rm' },
    'docker container run': { stands_for: 'docker run' },
    'docker image rm': { stands_for: 'docker rmi' },
    'docker image push': { stands_for: 'docker push' },
    'docker rm': { same: '-f=--force -v=--volumes' },
    'docker system': { same: '-a=--all -f=--force' },
    kubectl: {
      groups: 'config rollout',
      same: '-n=--namespace -A=--all-namespaces',
      valued: '--namespace --context --kubeconfig --cluster --user --server --as',
    },
    helm: {
      groups: 'repo',
      aliases: 'delete=uninstall del=uninstall un=uninstall',
      same: '-n=--namespace',
      valued: '--namespace --kube-context',
    },
  },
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
  missing: { missing_path: ['no configuration file provided'] },
  lines: {
    passing: [
      /docker daemon running|container\b.{0,80}(?:is not running|is restarting|already in use)|waiting to start|another operation .* in progress/i,
    ],
  },
};
