Feature: hardwon learn
  It reads what agents really did, and reports what is worth telling the next one.

  Background:
    Given a program that agents keep calling, "pytest", is missing, and "./bin/pytest" works

  Scenario: With no path, it learns from this project's history alone
    Given 3 past sessions in this project ran into it, and 1 in another
    When I run `hardwon learn`
    Then it prints "3 new plans and 6 calls (3 non-zero exits)"
    And it prints "`./bin/pytest"
    And it does not print "░"
    When I run `hardwon check "pytest -x"`
    Then it exits with 1

  Scenario: It points to instructions that send agents the wrong way
    Given 3 past sessions in this project ran into it, and 0 in another
    And the file "CLAUDE.md":
      """
      # Shop
      Run `pytest` before you commit.
      """
    When I run `hardwon learn`
    Then it prints "CLAUDE.md:2"

  Scenario: A repository that was renamed still has its history
    Given 3 past sessions in this project ran into it, and 1 in another
    And I ran `hardwon run true`
    When I run `here=$PWD; mv "$here" "$here-renamed"; (cd "$here-renamed"; hardwon learn); mv "$here-renamed" "$here"`
    Then it prints "3 new plans"

  Scenario: A parallel call that fails after an import counts in the next
    Given the file "calls.jsonl":
      """
      {"type":"assistant","sessionId":"s","message":{"content":[{"type":"tool_use","id":"toolu_a","name":"Bash","input":{"command":"make"}},{"type":"tool_use","id":"toolu_b","name":"Bash","input":{"command":"ls"}}]}}
      {"type":"user","sessionId":"s","message":{"content":[{"type":"tool_result","tool_use_id":"toolu_b","content":"a.c"}]}}
      """
    And the file "late.jsonl":
      """
      {"type":"user","sessionId":"s","message":{"content":[{"type":"tool_result","tool_use_id":"toolu_a","content":"Exit code 2","is_error":true}]}}
      """
    And I ran `hardwon learn calls.jsonl && (cat calls.jsonl; echo; cat late.jsonl) > all.jsonl`
    When I run `hardwon learn all.jsonl --json`
    Then the envelope's `data.actions` is `1`
    And the envelope's `data.nonzero_exits` is `1`

  Scenario: A file that hasn't changed is not read again, and one that has grown is
    Given 2 past sessions in this project ran into it, and 0 in another
    And I ran `cat "$CLAUDE_CONFIG_DIR"/projects/*/*.jsonl > all; head -3 all > log && hardwon learn log`
    When I run `hardwon learn log --json`
    Then the envelope's `data.unchanged_files` is `1`
    And the envelope's `data.known_actions` is `1`
    When I run `cat all > log && hardwon learn log --json`
    Then the envelope's `data.actions` is `3`

  Scenario: Importing a copy adds nothing
    Given 2 past sessions in this project ran into it, and 0 in another
    And I ran `hardwon learn && cp -r "$CLAUDE_CONFIG_DIR" copy`
    When I run `hardwon learn copy --json`
    Then the envelope's `data.plans` is `0`
    And the envelope's `data.actions` is `0`
    And the envelope's `data.known_actions` is `4`

  Scenario: A dry run reports and stores nothing
    Given 3 past sessions in this project ran into it, and 0 in another
    When I run `hardwon learn --dry-run`
    Then it prints "would store 3 new plans"
    And it prints "`./bin/pytest"
    And hardwon has created nothing

  Scenario: A backtest shows what each lesson would have said, and relearning finds it again
    Given 3 past sessions in this project ran into it, and 0 in another
    And I ran `hardwon learn`
    When I run `hardwon backtest`
    Then it prints "Would have warned of 2 calls in 2 plans: 2 failed, 0 worked."
    When I run `hardwon learn --relearn`
    Then it prints "afresh from 3 stored plans"
    And it prints "`./bin/pytest"

  Scenario: Bad lines and files are named, and the rest is learned
    Given 1 past sessions in this project ran into it, and 0 in another
    And I ran `cat "$CLAUDE_CONFIG_DIR"/projects/*/*.jsonl > a.jsonl; echo '{"type' >> a.jsonl; echo hi > b.txt`
    When I run `hardwon learn a.jsonl b.txt gone.json`
    Then it exits with 0
    And it prints "2 calls"
    And it prints "a.jsonl:6 is not valid JSON"
    And it prints "b.txt is not JSON"
    And it prints "gone.json does not exist"

  Scenario: A folder's other files are counted, and named only on request
    Given 1 past sessions in this project ran into it, and 0 in another
    And I ran `cp -r "$CLAUDE_CONFIG_DIR" logs && echo MIT > logs/LICENSE`
    When I run `hardwon learn logs`
    Then it prints "Skipped 1 file that is no transcript"
    And it does not print "LICENSE"
    When I run `hardwon learn logs --all`
    Then it prints "logs/LICENSE is not JSON"

  Scenario: Until there is a lesson, it shows the fixes that it has seen once
    Given a past session in which `make docs` failed until it was `make docs -j1`
    When I run `hardwon learn`
    Then it prints "No lesson yet"
    And it prints "Seen once so far"
    And it prints "Use `make docs -j1`"

  Scenario: With no history, it says where it looked
    When I run `hardwon learn`
    Then it exits with 0
    And it prints ".claude/projects"
    And hardwon has created nothing

  Scenario: A mistyped path is refused
    When I run `hardwon learn lgos`
    Then it is refused with "does not exist"
    And hardwon has created nothing
