Feature: Connecting agents

  Background:
    Given no agent is installed

  Scenario: It connects the agents that it finds, says what they need, and can run twice
    Given I ran `mkdir ~/.gemini .opencode && touch ../bin/codex`
    When I run `hardwon init`
    Then it prints "+++ .gemini/settings.json"
    And it prints "approve the hooks in /hooks"
    And ".opencode/plugins/hardwon.js" exists
    And ".claude" does not exist
    When I run `hardwon init`
    Then it prints "nothing to change"

  Scenario: Where it finds none, it connects the commonest
    When I run `hardwon init`
    Then it prints "Found no agent"
    And ".claude/settings.json" exists

  Scenario: The user's own settings connect all projects, and run nothing from them
    When I run `hardwon init --user --agent claude codex gemini copilot opencode cursor`
    Then it prints "/home/.codex/hooks.json"
    And it does not print "node_modules"
    And ".hardwon" does not exist
    When I run `hardwon init --user --undo && test -z "$(find ~ -type f ! -path '*/.cache/*')"`
    Then it exits with 0

  Scenario: A dry run shows the change and makes none
    When I run `hardwon init --dry-run`
    Then it prints "hardwon hook"
    And ".claude" does not exist
    And hardwon has created nothing

  Scenario Outline: Other settings are kept, and --undo gives back the same bytes
    Given settings of the user's own, saved <how>
    When I run `hardwon init --agents-md --agent claude codex gemini copilot opencode cursor`
    Then the user's settings still stand beside ours
    When I run `hardwon init --undo`
    Then the user's files are as they were
    And ".cursor" does not exist
    And ".github" does not exist

    Examples:
      | how                             |
      | plainly                         |
      | with CRLF and a byte-order mark |
      | with tabs                       |
      | on one line                     |

  Scenario Outline: --undo leaves what the user wrote
    Given the file "<file>":
      """
      <text>
      """
    And I ran `cp <file> ../before && hardwon init --agent claude codex`
    When I run `hardwon init --undo && cmp <file> ../before`
    Then it exits with 0

    Examples:
      | file                         | text                                                                                  |
      | .mcp.json                    | {"mcpServers":{"hardwon":{"command":"hardwon","args":["mcp"]}}}                       |
      | .codex/config.toml           | mcp_servers.hardwon.command = "hardwon"                                               |
      | .cursor/hooks.json           | {"version":1,"hooks":{"preToolUse":[{"command":"./guard.sh && hardwon hook"}]}}       |
      | .opencode/plugins/hardwon.js | export const Mine = async () => ({});                                                 |

  Scenario: A hook that runs hardwon in the user's own way is neither doubled nor removed
    Given the file ".claude/settings.json":
      """
      { "hooks": { "PreToolUse": [{ "hooks": [{ "command": "./guard.sh && hardwon hook" }] }] } }
      """
    When I run `hardwon init --agent claude >/dev/null && node -p "require('./.claude/settings.json').hooks.PreToolUse.length"`
    Then it prints "1"
    When I run `hardwon init --undo >/dev/null && cat .claude/settings.json`
    Then it prints "./guard.sh && hardwon hook"
    And it does not print "exit 0"

  Scenario: --undo keeps a table that the agent added inside our block
    Given I ran `hardwon init --agent codex && sed 's/^# hardwon:end/[tui]\ntheme = "dark"\n&/' .codex/config.toml > edited && mv edited .codex/config.toml`
    When I run `hardwon init --undo >/dev/null && cat .codex/config.toml`
    Then it prints "[tui]"
    And it does not print "hardwon"

  Scenario: A link stays a link, and its target is changed
    Given I ran `touch CLAUDE.md && ln -s CLAUDE.md AGENTS.md && echo {} > ../servers && ln -s ../servers .mcp.json`
    When I run `hardwon init --agent claude --agents-md && grep -l hardwon CLAUDE.md ../servers | xargs echo In`
    Then it prints "In CLAUDE.md ../servers"
    When I run `hardwon init --undo && test -L AGENTS.md -a -L .mcp.json -a -f CLAUDE.md && ! grep hardwon CLAUDE.md ../servers`
    Then it exits with 0

  Scenario: What version 0.1 wrote is replaced, or taken out
    Given the settings that version 0.1 wrote
    When I run `hardwon doctor`
    Then it prints "`hardwon init` updates its hooks"
    When I run `hardwon init >/dev/null && cat .claude/settings.json .mcp.json`
    Then it prints "SubagentStart"
    And it does not print "if command -v"
    Given the settings that version 0.1 wrote
    When I run `hardwon init --undo`
    Then ".claude/settings.json" does not exist
    And ".mcp.json" does not exist

  Scenario: One faulty file stops every change
    Given the file ".cursor/mcp.json":
      """
      {
        "mcpServers": { oops }
      }
      """
    When I run `hardwon init --agent claude cursor`
    Then it is refused with ".cursor/mcp.json, line 2"
    And ".claude" does not exist

  Scenario: The hook's command is harmless without hardwon
    Given I ran `hardwon init`
    When the configured hook is run with hardwon not on PATH
    Then the hook is silent
    And ".git/hardwon/hardwon.db" does not exist

  Scenario: A copy that isn't on PATH is still found, with no path in a committed file
    When init is run by a copy that is not on PATH
    And the configured hook is run with hardwon not on PATH
    Then ".git/hardwon/hardwon.db" exists
    When I run `git add -A && git grep --cached -e dist/hardwon`
    Then it exits with 1

  Scenario: AGENTS.md follows the lessons
    Given I ran `hardwon init --agent none --agents-md`
    And I ran `hardwon patterns add "Generated files are overwritten <!-- hardwon:end -->" --fix "Edit the schema"`
    When I run `cat AGENTS.md`
    Then it prints "Edit the schema"
    When I run `hardwon init --undo`
    Then "AGENTS.md" does not exist

  Scenario: The doctor notices a hook that was taken out
    Given I ran `hardwon init && sed s/PostToolUseFailure/Stop/ .claude/settings.json > edited && mv edited .claude/settings.json`
    When I run `hardwon doctor`
    Then it prints "PostToolUseFailure"
    And it prints "hardwon init"

  Scenario: The doctor says when each agent's hook last fired
    Given I ran `hardwon init --agent claude codex`
    And the session "a" is about to run "ls"
    When I run `hardwon doctor`
    Then it prints "Claude Code: last fired 20"
    And it prints "Codex: never fired here. Trust this project"
