Feature: Hooks
  The agent is told what it needs at the moment that it needs it, and is otherwise left alone.

  Scenario: With nothing to say, a hook prints nothing and writes nothing
    When the session "a" is about to run "ls"
    Then the hook is silent
    And hardwon has created nothing

  Scenario: A new session starts with the project's lessons, each once
    Given 1 session found that "yarn install" is missing and "pnpm install" works
    When the session "new" starts
    Then the agent is told "pnpm install"
    When the session "new" is prompted "install the dependencies with yarn"
    Then the hook is silent

  Scenario: After a failure, the agent is told what worked before
    Given 1 session found that "yarn install" is missing and "pnpm install" works
    When the session "new" finds that "yarn install" is missing
    Then the agent is told "pnpm install"

  Scenario: A lesson of two plans warns, and denies nothing
    Given 2 sessions found that "yarn install" is missing and "pnpm install" works
    When the session "new" is about to run "yarn install"
    Then the agent is told "pnpm install"

  Scenario: A confident lesson denies once, and gives way when the agent insists
    Given 3 sessions found that "yarn install" is missing and "pnpm install" works
    And the session "new" starts
    When the session "new" is about to run "yarn install"
    Then the call is denied with "pnpm install"
    When the session "new" is about to run "yarn install"
    Then the hook is silent

  Scenario: Each sub-agent is told for itself, and a compacted session is told again
    Given 3 sessions found that "yarn install" is missing and "pnpm install" works
    Then these events of one session get these answers:
      | event         | agent_id | source  | answer  |
      | SessionStart  |          | startup | advice  |
      | SubagentStart | first    |         | advice  |
      | PreToolUse    | first    |         | denial  |
      | PreToolUse    | second   |         | denial  |
      | PreToolUse    |          |         | denial  |
      | SessionStart  |          | resume  | nothing |
      | PreToolUse    |          |         | nothing |
      | SessionStart  |          | compact | advice  |
      | PreToolUse    | first    |         | nothing |
      | PreToolUse    |          |         | denial  |

  Scenario: A warning that an agent can't take before a call comes with the call's result
    Given 2 sessions found that "yarn install" is missing and "pnpm install" works
    When Gemini CLI sends "BeforeTool" for "yarn install"
    Then the hook is silent
    When Gemini CLI sends "AfterTool" for "yarn install"
    Then the agent is told "pnpm install"
    When Gemini CLI sends "AfterTool" for "ls"
    Then the hook is silent

  Scenario: A stop that two settings files report counts once
    Given I ran `hardwon patterns add "No force" --trigger "command:git push --force" --enforce deny`
    When I run `for file in user project; do echo '{"hook_event_name":"PreToolUse","session_id":"a","tool_use_id":"b","tool_name":"Bash","tool_input":{"command":"git push -f"}}' | hardwon hook; done | grep -c '"deny"'`
    Then it prints "2"
    When I run `hardwon patterns stats --json`
    Then the envelope's `data.denied` is `1`

  Scenario: OpenCode's plugin stops a call, and without hardwon stops none
    Given I ran `hardwon init --agent opencode`
    And I ran `hardwon patterns add "No force" --trigger "command:git push --force" --enforce deny`
    When OpenCode is about to run "git push -f"
    Then it prints "Error: hardwon stopped this call"
    Given I ran `echo 'exit 2' > ../bin/hardwon`
    When OpenCode is about to run "git push -f"
    Then it exits with 0

  Scenario: A setting turns denials off
    Given the file ".hardwon/config.json":
      """
      { "deny": false }
      """
    And 3 sessions found that "yarn install" is missing and "pnpm install" works
    When the session "new" is about to run "yarn install"
    Then the agent is told "pnpm install"

  Scenario: A test run is never denied for having been red
    Given 4 sessions saw "npm test" go red and then green
    When the session "new" is about to run "npm test"
    Then the hook is silent

  Scenario: A decision holds the task and the calls that came before it
    Given the session "s0" is prompted "set the project up"
    And 1 session found that "yarn install" is missing and "pnpm install" works
    Then the last decision of "s0" saw "set the project up" and "yarn: command not found"

  Scenario: A later import doesn't count the same calls again
    Given 1 session found that "yarn install" is missing and "pnpm install" works
    When the transcript of those calls and 1 more is imported
    Then the envelope's `data.actions` is `1`

  Scenario Outline: A fault of its own never troubles the agent
    Given <fault>
    When the session "a" finds that "yarn" is missing
    Then the hook is silent
    When I run `hardwon doctor`
    Then it prints "hook-faults.log"
    And ".git/hardwon/hook-faults.log" exists

    Examples:
      | fault                               |
      | a corrupt store                     |
      | a store that can't be reached       |
      | settings that aren't JSON           |

  Scenario: No event is lost to a lock, and none waits with a secret in it
    Given a store that another process locked
    When the session "a" is prompted "connect to postgres://app:s3cr3tpw@db/shop"
    And the session "a" finds that "yarn --token=hunter2hunter2" is missing
    Then the hook is silent
    When I run `grep -r 's3cr3tpw\|hunter2' .git/hardwon`
    Then it exits with 1
    And the plan "a" has 1 action

  Scenario: What waited for a server is stored once it can be reached
    Given the team's store is an empty PostgreSQL database
    When I run `PGPORT=1 hardwon run --plan offline -- true`
    Then it prints "kept, but not recorded yet"
    And the plan "offline" has 1 action

  Scenario: A session's start says that the project's store isn't trusted
    Given I ran `mkdir .hardwon && echo '{"store": "../theirs.db"}' > .hardwon/config.json`
    When the session "a" starts
    Then the agent is told "hardwon trust"

  Scenario: Of 80 hooks at once, every one is recorded
    When 80 hooks report a call at once
    Then the plan "crowd" has 80 actions

  Scenario: The common events load no schema and no query builder
    Then the bundles "run-hook redaction" hold neither zod nor kysely

  Scenario Outline: Bad input never troubles the agent
    When I run `<line>`
    Then the hook is silent
    And ".git/hardwon/hook-faults.log" exists

    Examples:
      | line                                                                     |
      | echo 'not json' \| hardwon hook                                          |
      | echo '[]' \| hardwon hook                                                |
      | hardwon hook < /dev/null                                                 |
      | sleep 3 \| hardwon hook                                                  |
      | echo '{"hook_event_name":"Stop","session_id":"a"}' \| hardwon hook --bad |

  Scenario: A faulty lessons file loses no call
    Given the file ".hardwon/lessons.yaml":
      """
      lessons: [
      """
    And 1 session found that "yarn install" is missing and "pnpm install" works
    When the session "new" is about to run "yarn install"
    Then the agent is told "pnpm install"
    When I run `cat .git/hardwon/hook-faults.log`
    Then it prints "lessons.yaml"

  Scenario: Hooks can be turned off
    Given hardwon is disabled
    When the session "a" finds that "yarn" is missing
    Then the hook is silent
    And hardwon has created nothing
