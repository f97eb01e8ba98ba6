import type { Toolchain } from './toolchain';

/** What coding agents' harnesses put in place of a call's result. */
export const agents: Toolchain = {
  syntax: {
    hardwon: { groups: 'patterns scenario', valued: '--store' },
    'hardwon.js': { stands_for: 'hardwon' },
    rtk: { runs: {} },
  },
  programs: {
    quotes: 'hardwon',
    agent_tool:
      'Skill SlashCommand Task Agent TaskOutput TaskStop ToolSearch WebFetch WebSearch Read Edit MultiEdit Write Grep Glob spawn_agent activate_skill',
    dialog:
      'AskUserQuestion ExitPlanMode EnterPlanMode exit_plan_mode request_user_input ask_user question',
  },
  wrappers: { 'hardwon run': { valued: '--plan --store' } },
  lines: {
    missed_edit: [
      /String to replace not found|Failed to find (?:expected lines|context)|did not appear verbatim/,
      /0 occurrences found|could not find (?:the string|oldString)|(?:oldString|old_str(?:ing)?|No match) (?:was )?(?:not )?found/i,
    ],
    edit_tool: [
      /\b(?:re-?)?(?:read|view)\b(?!-only)|\b(?:match|unique|replace|occurrence|parameter|argument|absolute|patch|exist|syntax error|workspace|sandbox|plan mode|notebook)/i,
      /(?:old|new)_?(?:str|text)|file_?path|InputValidation|^(?:Error: )?E[A-Z]{3,}:/i,
    ],
    hook: [
      /^(?:Error: )?PreToolUse:\S+ hook (?:blocking )?error(?: from command: ".*?")?: (?:\[.*?\]: )?(?<reason>.+)/,
      /^(?:Error: )?\w+ operation (?:blocked by hook|feedback):\s+(?:- )?(?:\[.*?\]: )?(?<reason>.+)/,
      /^(?:Error: )?(?:[\w ]{0,20}(?:blocked|denied) by (?:a |PreToolUse )?hook|Tool execution blocked): (?<reason>.+?)(?:\. Command: .*)?$/im,
    ],
    remark: [/(?:the user said|user feedback|following feedback|reason for (?:the )?rejection):/i],
    boilerplate: [
      /^(?:<[a-z]+[-_][\w-]+[ >]|\[Request interrupted|Caveat: |# AGENTS\.md instructions)/,
      /^(?:The u|U)ser (?:wants to clarify|doesn't want to proceed|did not answer|chose to stay|(?:has )?(?:rejected|denied|declined) th)/,
      /^(?:This session is being continued|Base directory for this skill|Stop hook feedback|Tool loaded\.$|No response requested)/,
    ],
    addition: [
      /<system-reminder>[^]*?(?:<\/system-reminder>|$)/,
      /\n[ \t]*(?:Note: The user's next message|IMPORTANT: You \*may\* attempt)[^]*/,
    ],
    refusal: [
      /^The user doesn't want to (?:proceed|take this action)/i,
      /^\[?(?:Request|Tool (?:call|use|execution)) (?:was )?(?:interrupted|cancell?ed|rejected)/i,
      /^(?:The )?user (?:rejected|denied|cancell?ed) (?:the |this )?(?:tool|command|request|permission|operation|edit|write)/i,
      /^(?:(?:exec command|patch|tool call|command) )?(?:was )?(?:aborted|rejected|denied|cancell?ed|interrupted) by (?:the )?user/i,
      /^(?:Sibling tool call errored|Cancelled: |Streaming fallback|Denied by|Tool execution blocked|Blocked: )/,
      /^(?:Permission (?:to use \w|for this )|Tool permission (?:request|stream) |\w+ requested permissions? to)/,
      /^This (?:Bash )?command (?:requires approval|contains multiple operations)/,
      /^(?:PreToolUse:|Hook PreToolUse|\w+ operation feedback:|.*blocked by (?:a |PreToolUse )?hook)/i,
      /^.{0,300} was blocked\. For security/,
    ],
  },
};
