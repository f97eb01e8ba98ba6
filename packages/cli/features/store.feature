Feature: Looking after the store

  Background:
    Given a store that has learned that "yarnn build" fails

  Scenario: An export restores everything in a new folder
    When I run `hardwon export ../backup.jsonl`
    Then it prints "Exported 1 plan"
    When I run `mkdir ../restored && cd ../restored && hardwon import ../backup.jsonl && hardwon check "yarnn build"`
    Then it exits with 1
    And it prints "PREVENTIVE GUIDANCE"

  Scenario: An export can be piped into another store, twice
    When I run `hardwon export | hardwon import --store ../team.db`
    Then it prints "Imported 1 plan"
    When I run `hardwon export | hardwon import --store ../team.db --json`
    Then the envelope's `data.records` is `0`

  Scenario: An export of another project is imported with a warning
    When I run `hardwon export ../backup.jsonl && mkdir ../other && cd ../other && hardwon run -- true && hardwon import ../backup.jsonl`
    Then it exits with 0
    And it prints "its lessons don't apply here"

  Scenario: An export that was cut short is refused whole
    When I run `hardwon export | head -n 4 > ../cut.jsonl; hardwon import ../cut.jsonl --store ../team.db`
    Then it is refused with "../cut.jsonl, line 5: the export has no end"
    When I run `hardwon export ../team.jsonl --store ../team.db --json`
    Then the envelope's `data.records` is `0`

  Scenario: A refused export doesn't keep a whole one from restoring a new folder
    Given I ran `hardwon export ../backup.jsonl && mkdir ../restored`
    When I run `cd ../restored && head -n 4 ../backup.jsonl | hardwon import; hardwon import ../backup.jsonl && hardwon check "yarnn build"`
    Then it prints "PREVENTIVE GUIDANCE"

  Scenario Outline: Upkeep refuses what would lose data
    When I run `<line>`
    Then it is refused with "<cause>"
    When I run `hardwon check "yarnn build"`
    Then it prints "PREVENTIVE GUIDANCE"

    Examples:
      | line                                         | cause                        |
      | hardwon export .git/hardwon/hardwon.db           | must not be the store itself |
      | hardwon export backup.jsonl --store typo.db  | There is no store at         |
      | hardwon export .git/hardwon/hardwon.db-wal       | must not be the store itself |
      | hardwon prune --store .git/hardwon/typo.db       | There is no store at         |
      | echo mine > notes.md; hardwon export notes.md | add --force |
      | echo mine > api.ts; hardwon view --export api.ts | add --force |
      | hardwon forget --text command | too common |
      | hardwon prune --older-than 3m                | It must be an age            |
      | hardwon forget                               | needs one of |
      | hardwon forget --text n                      | between 4 and                |

  Scenario: Pruning drops old plans and keeps their lessons
    When I run `hardwon prune`
    Then it prints "nothing to drop"
    When I run `hardwon prune --older-than 0d --dry-run`
    Then it prints "Would drop 1 plan"
    When I run `hardwon prune --older-than 0d --json`
    Then the envelope's `data.plans` is `1`
    When I run `hardwon check "yarnn build"`
    Then it prints "PREVENTIVE GUIDANCE"

  Scenario: A forgotten plan takes its lessons with it
    When I run `hardwon forget --plan first-d`
    Then it prints "Erased plan first-day"
    When I run `hardwon check "yarnn build"`
    Then it exits with 0

  Scenario: A forgotten text is in none of hardwon's files
    Given the file "notes.md":
      """
      The door opens to quokkawombat.
      """
    And I ran `hardwon run -- sh -c 'cat notes.md; exit 3'`
    And I ran `hardwon scenario new door --from-last-error --fixture notes.md`
    And I ran `hardwon patterns add "The door rejects quokkawombat"`
    And I ran `hardwon context door`
    And hardwon's files hold "quokkawombat"
    When I run `echo QuokkaWombat | hardwon forget --text -`
    Then it exits with 0
    And it prints "door.json"
    And none of hardwon's files holds "quokkawombat"
    When I run `hardwon doctor`
    Then it exits with 0

  Scenario: An export replaces an earlier one, and anything else when forced
    When I run `hardwon export a && hardwon export a && hardwon view --export a --force && hardwon view --export a`
    Then it exits with 0

  Scenario: Forgetting changes a file's values, and never its structure
    Given I ran `hardwon run -- sh -c 'echo Error: expected checks; exit 3'; hardwon scenario new red --from-last-error`
    And I ran `hardwon patterns add "No checks on Friday" --fix Wait`
    When I run `hardwon forget --text checks && hardwon doctor && cat .hardwon/lessons.yaml`
    Then it exits with 0
    And it prints "No FORGOTTEN_"
    And it prints "preventive_checks"
    When I run `hardwon forget --text reproduces`
    Then it is refused with "would damage .hardwon/scenarios/red.json"

  Scenario: A scenario that needed a forgotten text is not called fixed
    Given I ran `hardwon run -- sh -c 'case quokka in q*) exit 3; esac'; hardwon scenario new red --from-last-error`
    When I run `hardwon forget --text quokka && hardwon scenario verify`
    Then it exits with 1
    And it prints "never red"

  Scenario Outline: What was removed stays out of the next learn
    Given a transcript in which "quokkawombat build" is missing and "pnpm build" works
    And I ran `hardwon learn session.jsonl && hardwon init --agent none --agents-md`
    When I run `hardwon <remove> && hardwon learn session.jsonl`
    Then it exits with 0
    When I run `hardwon plans; hardwon export | grep -E '"type":"(action|snapshot_part)"'; cat <also>`
    Then it does not print "quokkawombat"

    Examples:
      | remove                     | also      |
      | forget --plan s0           | AGENTS.md |
      | forget --text quokkawombat | AGENTS.md |
      | prune --older-than 0d      | /dev/null |

  Scenario: A forgotten text stays out of what hooks record later
    Given I ran `hardwon forget --text quokkawombat`
    And 1 session found that "yarn QuokkaWombat" is missing and "pnpm quokkawombat" works
    When I run `hardwon plans`
    Then none of hardwon's files holds "quokkawombat"

  Scenario: A mistyped forget doesn't record the text
    When I run `hardwon forget --txt quokkawombat`
    Then it exits with 2
    And none of hardwon's files holds "quokkawombat"

  Scenario: The doctor creates nothing in a new project
    When I run `rm -r .git/hardwon && hardwon doctor --json`
    Then it exits with 0
    And the envelope's `data.healthy` is `true`
    And ".git/hardwon" does not exist

  Scenario Outline: The doctor's command mends a damaged file
    Given I ran `hardwon context anything && <damage>`
    When I run `hardwon doctor`
    Then it exits with 1
    And it prints "<problem>"
    When I follow the advice of `hardwon doctor`
    And I run `hardwon doctor`
    Then it exits with 0

    Examples:
      | damage                                                                                 | problem               |
      | echo notes > .git/hardwon/hardwon.db                                                       | isn't a hardwon store |
      | dd if=/dev/zero of=.git/hardwon/hardwon.db bs=4096 seek=1 count=8 conv=notrunc             | is damaged            |
      | for file in .git/hardwon/cache/code-index*; do echo broken > $file; done                   | code index            |

  Scenario: The doctor's command acts on the store that it examined
    Given "copy.db" is a copy of the store that has lost its snapshots
    When I follow the advice of `hardwon doctor --store copy.db`
    And I run `hardwon doctor --store copy.db && hardwon tree first-day`
    Then it exits with 0

  Scenario Outline: The doctor names the line of a faulty file
    Given I ran `mkdir -p .hardwon/scenarios && printf '<content>' > .hardwon/<file>`
    When I run `hardwon doctor`
    Then it exits with 1
    And it prints "<file>"
    And it prints "line 2"

    Examples:
      | file               | content                     |
      | config.json        | {\\n"deny": maybe }         |
      | lessons.yaml       | version: 1\\nlessons: many  |
      | scenarios/one.json | {\\n"name": }               |

  Scenario: A server that is down is reported without the password
    When I run `hardwon doctor --store "postgres://ann:$(echo open)sesame@/team?host=$PWD"`
    Then it exits with 1
    And it prints "can't be reached"
    And it does not print "opensesame"

  Scenario: A team's memory moves to PostgreSQL, where every command works
    Given the team's store is an empty PostgreSQL database
    When I run `hardwon export --store .git/hardwon/hardwon.db | hardwon import && rm .git/hardwon/hardwon.db`
    Then it prints "Imported 1 plan"
    When I run `hardwon check "yarnn build"`
    Then it prints "PREVENTIVE GUIDANCE"
    And a hook there learns that "pnpmm" is missing
    And the file "log.jsonl":
      """
      {"type":"user","sessionId":"night","message":{"content":"Ship it"}}
      """
    And each of these works, and keeps the password to itself:
      | hardwon run --plan second-day -- true                                  |
      | hardwon learn log.jsonl                                                |
      | hardwon explain "$(hardwon tree night \| grep -om1 '^01[0-9A-Z]*')"    |
      | hardwon correct "$(hardwon tree \| grep -om1 '^01[0-9A-Z]*')" --mode revert --guidance Wait --keep-as-lesson |
      | hardwon plans                                                          |
      | hardwon tree first-day                                                 |
      | hardwon diff first-day second-day                                      |
      | hardwon patterns add "Deploys on Friday get rolled back"               |
      | hardwon patterns list                                                  |
      | hardwon patterns stats                                                 |
      | hardwon brief "deploy on Friday" --budget 500                          |
      | hardwon run --store "$HARDWON_STORE" -- false; test $? = 1             |
      | hardwon scenario new no --from-last-error --store "$HARDWON_STORE"     |
      | hardwon explain nothing --store "$HARDWON_STORE"; test $? = 1          |
      | hardwon export ../backup.jsonl                                         |
      | hardwon forget --text Friday                                           |
      | hardwon forget --plan second-day                                       |
      | hardwon prune --older-than 0d                                          |
      | hardwon doctor --json                                                  |
    And the MCP server warns of "yarnn build" from there
    And ".git/hardwon/hardwon.db" does not exist
