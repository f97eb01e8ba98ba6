Feature: hardwon instructions and reflect
  What was learned goes where an agent reads it first, and what needs judgement goes to the user.

  Background:
    Given a program that agents keep calling, "pytest", is missing, and "./bin/pytest" works
    And 3 past sessions in this project ran into it, and 0 in another
    And the file "CLAUDE.md":
      """
      # Shop
      Always run `pytest` before you commit.
      """
    And I ran `hardwon learn`

  Scenario: It shows a diff and the line at fault, and writes only when told to
    When I run `hardwon instructions --json`
    Then the envelope's `data.causes.0.file` is `"CLAUDE.md"`
    And the envelope's `data.causes.0.line` is `2`
    When I run `cat CLAUDE.md`
    Then it does not print "./bin/pytest"
    When I run `hardwon instructions --write >/dev/null && cat CLAUDE.md`
    Then it prints "Always run `pytest` before you commit."
    And it prints "./bin/pytest"
    And "AGENTS.md" does not exist
    When I run `hardwon instructions --json`
    Then the envelope's `data.diff` is `""`

  Scenario: The block goes into the file that the other one imports
    Given I ran `mv CLAUDE.md AGENTS.md && echo @AGENTS.md > CLAUDE.md`
    When I run `hardwon instructions`
    Then it prints "+++ AGENTS.md"
    And it does not print "+++ CLAUDE.md"

  Scenario: reflect quotes the firm lines of the instructions
    When I run `hardwon reflect --budget 500`
    Then it prints "CLAUDE.md:2"

  Scenario: init installs the skill, and takes back only its own
    When I run `hardwon init --agent claude codex >/dev/null && cat .claude/skills/hardwon/SKILL.md`
    Then it prints "hardwon backtest --file"
    When I run `echo mine > .agents/skills/hardwon/SKILL.md && hardwon init --undo`
    Then ".claude/skills" does not exist
    And ".agents/skills/hardwon/SKILL.md" exists
