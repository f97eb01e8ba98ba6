Feature: Fingerprints
  The same failure is recognised however it is dressed, and different ones are kept apart.
  These scenarios run real programs.

  Scenario: Two missing packages are one kind of failure, with a signature each
    When the shell runs `node -e "require('left-glove')"`
    And the shell runs `node -e "require('@wardrobe/right-glove')"`
    Then the runs have 1 kind and 2 signatures

  Scenario: Colour, log noise and a wrapper don't count
    When the shell runs `node -e "null.total"`
    And the shell runs `echo 'ERROR cache is cold'; FORCE_COLOR=1 sh -xc 'node -e null.total'`
    Then the runs have 1 kind and 1 signature

  Scenario: Near misses stay apart
    When the shell runs `node -e "const cart = {}; cart.total()"`
    And the shell runs `node -e "const cart = {}; cart.total.net"`
    Then the runs have 2 kinds and 2 signatures

  Scenario: A tool that nobody wrote a rule for
    When the shell runs `echo 'kiln: shelf "top" is already loaded (3 pots)' >&2; exit 1`
    And the shell runs `echo 'kiln: shelf bottom is already loaded' >&2; exit 1`
    And the shell runs `echo 'kiln: shelf "top" does not exist' >&2; exit 1`
    Then the runs have 2 kinds and 3 signatures

  Scenario: The line that states the cause is picked out
    When the shell runs `echo starting; node -e "new URL('nowhere')"; echo finished; exit 1`
    Then the cause's line is "TypeError: Invalid URL"

  Scenario Outline: The outcome is judged from the output too
    When the shell runs `<command>`
    Then the run exited <code> and is judged "<outcome>"

    Examples:
      | command                                        | code | outcome |
      | node -e null.total 2>&1 \| tail -20            | 0    | failed  |
      | no-such-program 2>&1 \| head                   | 0    | failed  |
      | printf 'fatal: %s' 'disk full' > log; cat log  | 0    | ok      |
      | echo hay \| grep needle                        | 1    | ok      |
