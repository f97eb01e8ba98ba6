Feature: Command lessons
  A command that fails, and the later one that does the same job, make a lesson.
  Every command here is really run.

  Background:
    Given a project with these files:
      | package.json | { "scripts": { "compile": "node -e 0", "lint": "node -e 0" } } |
      | bin/test     | #!/bin/sh\necho "3 passed"                                     |

  Scenario: One plan is enough when the error names what is missing
    When a plan runs:
      | nosetests tests/cart.py  |
      | ls bin                   |
      | ./bin/test tests/cart.py |
    Then a new plan is warned before `cd . && nosetests -v | tail -3` that "Use `./bin/test`, not `nosetests` (not installed; 1 plan)."
    And a new plan is told at its start that "Use `./bin/test`"
    But a new plan is not warned before `echo nosetests`

  Scenario: Only the script at fault is blamed, and only its like is the fix
    When a plan runs:
      | npm run build   |
      | npm run lint    |
      | npm run compile |
    Then a new plan is warned before `npm run build` that "Use `npm run compile`"
    But a new plan is not warned before `npm run lint`

  Scenario: Only the flag at fault is blamed, even behind a pipe
    When a plan runs:
      | ls --newest bin 2>&1 \| head -5 |
      | ls -t bin                       |
    Then a new plan is warned before `ls --newest` that "Use `ls -t`, not `ls --newest`"
    But a new plan is not warned before `ls -l bin`

  Scenario: A lesson retires once its command works, and is marked when it returns
    When a plan runs:
      | npm run release |
    And the file "package.json" becomes '{ "scripts": { "release": "node -e 0" } }'
    And 2 plans each run:
      | npm run release |
    Then a new plan is not warned before `npm run release`
    When the file "package.json" becomes '{}'
    And a plan runs:
      | npm run release |
    Then a new plan is warned before `npm run release` that "it has come back"

  Scenario: Ordinary failures teach nothing
    Given a project with these files:
      | sum.test.mjs | import { test } from 'node:test';\ntest('adds', () => { throw new Error('3 is not 4'); }); |
    When 3 plans each run:
      | node --test sum.test.mjs |
      | grep -r TODO bin         |
    Then there are no patterns
    And the report says "Set aside: 3 red tests."
