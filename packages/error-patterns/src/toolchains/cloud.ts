import type { Toolchain } from './toolchain';

/** Cloud providers' CLIs, and infrastructure as code. */
export const cloud: Toolchain = {
  syntax: {
    terraform: {
      groups: 'state workspace',
      long_options: true,
      same: '--auto-approve=-auto-approve',
    },
  },
  programs: {
    harms:
      'terraform:apply terraform:import terraform:taint tofu:apply pulumi:up railway:up ansible-playbook aws:s3:sync aws:s3:cp aws:s3:mv aws:s3:rb gsutil:rsync supabase:push wrangler:--remote',
    relocates: 'terraform:-chdir tofu:-chdir',
  },
  steps: { install: 'terraform:init terraform:get tofu:init', generate: 'cdk:synth' },
  overrides: 'terraform:-lock tofu:-lock gcloud:--quiet gcloud:-q',
  formats: [
    {
      tool: 'aws',
      pattern:
        /^An error occurred \((?<rule_id>[\w.]+)\) when calling the \w+ operation.*?: (?<message>.+)/,
    },
    { tool: 'gcloud', pattern: /^ERROR: \(gcloud[\w.-]*\) (?<message>.+)/ },
    { tool: 'terraform', pattern: /^│ Error: (?<message>.+)/ },
  ],
  lines: {
    passing: [
      /Throttling|RequestLimitExceeded|_IN_PROGRESS state|Reauthentication (?:failed|required)/,
    ],
  },
};
