Feature: Connecting agents

  Scenario: One command connects three agents, and can run twice
    When I run `hardwon init`
    Then it prints "+++ .claude/settings.json"
    And ".mcp.json" exists
    And ".codex/config.toml" exists
    And ".cursor/mcp.json" exists
    When I run `hardwon init`
    Then it prints "nothing to change"

  Scenario: A dry run shows the change and makes none
    When I run `hardwon init --dry-run`
    Then it prints "hardwon hook"
    And ".claude" does not exist
    And hardwon has created nothing

  Scenario Outline: Other settings are kept, and --undo gives back the same bytes
    Given settings of the user's own, saved <how>
    When I run `hardwon init --agents-md`
    Then the user's settings still stand beside ours
    When I run `hardwon init --undo`
    Then the user's files are as they were
    And ".cursor" does not exist

    Examples:
      | how                             |
      | plainly                         |
      | with CRLF and a byte-order mark |
      | with tabs                       |

  Scenario: One faulty file stops every change
    Given the file ".cursor/mcp.json":
      """
      {
        "mcpServers": { oops }
      }
      """
    When I run `hardwon init`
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
