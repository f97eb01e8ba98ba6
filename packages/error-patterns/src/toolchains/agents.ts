import type { Toolchain } from './toolchain';

/** What coding agents' harnesses put in place of a call's result. */
export const agents: Toolchain = {
  syntax: {
    hardwon: { groups: 'patterns scenario', valued: '--store' },
    'hardwon.js': { stands_for: 'hardwon' },
    rtk: { runs: {} },
  },
  programs: { quotes: 'hardwon' },
  wrappers: { 'hardwon run': { valued: '--plan --store' } },
  lines: {
    refusal: [
      /^The user doesn't want to (?:proceed|take this action)/i,
      /^\[?(?:Request|Tool (?:call|use|execution)) (?:was )?(?:interrupted|cancell?ed|rejected)/i,
      /^(?:The )?user (?:rejected|denied|cancell?ed) (?:the |this )?(?:tool|command|request|permission|operation|edit|write)/i,
      /^(?:(?:exec command|patch|tool call|command) )?(?:was )?(?:aborted|rejected|denied|cancell?ed|interrupted) by (?:the )?user/i,
      /^(?:Sibling tool call errored|Cancelled: |Streaming fallback|Denied by|Blocked: )/,
      /^(?:Permission (?:to use \w|for this )|Tool permission (?:request|stream) |\w+ requested permissions? to)/,
      /^This (?:Bash )?command (?:requires approval|contains multiple operations)/,
      /^(?:PreToolUse:|Hook PreToolUse|\w+ operation feedback:|.*blocked by (?:a )?hook)/i,
      /^.{0,300} was blocked\. For security/,
    ],
  },
};
