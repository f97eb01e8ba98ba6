Feature: Running a command through hardwon
  The command behaves as it would alone, and hardwon learns from how it went.

  Background:
    Given the file "package.json":
      """
      { "scripts": { "test:unit": "node -e 0" } }
      """

  Scenario: Output and exit code pass through
    When I run `echo in | hardwon run -- sh -c 'cat; echo err >&2; exit 7'`
    Then it exits with 7
    And it prints "in"
    And it prints "err"

  Scenario: Under --json, stdout is the envelope alone
    When I run `hardwon run --json -- sh -c 'echo noise; exit 3'`
    Then it exits with 3
    And the envelope's `data.outcome` is `"failed"`

  Scenario: A missing program exits as it would in a shell
    When I run `hardwon run -- no-such-program`
    Then it exits with 127
    And it is refused with "no-such-program: command not found"

  Scenario: A program that is killed exits as it would in a shell
    When I run `hardwon run -- sh -c 'kill -9 $$'`
    Then it exits with 137

  Scenario: A background child doesn't keep hardwon waiting
    When I run `hardwon run -- sh -c 'sleep 600 & echo $! > pid'; kill "$(cat pid)"`
    Then it exits with 0

  Scenario: A background job goes on, and what it prints is kept
    Given the file "job.sh":
      """
      (until [ -e go ]; do sleep 0.05; done; echo late; echo later DB_PASSWORD=swordfish >&2) &
      """
    When I run `hardwon run -- sh job.sh > log 2>&1; touch go; for i in $(seq 100); do grep -q later log && break; sleep 0.1; done; cat log`
    Then it prints "later"
    When I run `rm go; log=$(TMPDIR=. hardwon run -- sh job.sh 2>&1); touch go; for i in $(seq 100); do grep later "${log##* }" && break; sleep 0.1; done`
    Then it prints "later DB_PASSWORD=[REDACTED]"

  Scenario: A reader that leaves early ends the command
    When I run `hardwon run -- yes | head -n 1`
    Then it prints "y"
    And it does not print "EPIPE"

  Scenario: A failure and its fix warn the next attempt, from any folder
    Given I ran `hardwon run -- npm run test`
    And I ran `hardwon run -- npm run test:unit`
    When I run `mkdir src && cd src && hardwon check "npm run test"`
    Then it exits with 1
    And it prints "npm run test:unit"
    When I run `hardwon check "npm run test:unit"`
    Then it exits with 0

  Scenario: A brief holds the lesson and the code
    Given the file "src/discount.js":
      """
      export const applyDiscount = (cents, percent) => cents * (1 - percent / 100);
      """
    And I ran `hardwon run -- npm run test`
    And I ran `hardwon run -- npm run test:unit`
    When I run `hardwon brief "cap the discount" --budget 500`
    Then it prints "PREVENTIVE GUIDANCE"
    And it prints "applyDiscount"

  Scenario: Calls form one plan until an idle gap
    When I run `for i in 1 2; do hardwon run --json -- true; done | grep -o '"plan_id":"[^"]*"' | uniq | wc -l`
    Then it prints "1"
    Given the file ".hardwon/config.json":
      """
      { "idle_minutes": 0.00001 }
      """
    When I run `for i in 1 2; do hardwon run --json -- true; done | grep -o '"plan_id":"[^"]*"' | uniq | wc -l`
    Then it prints "2"

  Scenario: Calls that start together join one plan
    When I run `for i in 1 2 3 4 5 6; do hardwon run -- true & done; wait; hardwon plans`
    Then it prints "1 plan"

  Scenario: A store that can't be used doesn't stop the command
    When I run `hardwon run --store package.json -- sh -c 'echo ran; exit 4'`
    Then it exits with 4
    And it prints "ran"
    And it prints "This run was not recorded"

  Scenario: A faulty lessons file is told, and the run is still recorded
    Given the file ".hardwon/lessons.yaml":
      """
      lessons: [
      """
    When I run `hardwon run --json -- true`
    Then the envelope's `data.recorded` is `true`
    And the envelope's `warnings.0.rule_name` is `"lessons_file"`

  Scenario: Recording can be turned off
    When I run `HARDWON_DISABLE=1 hardwon run -- false`
    Then it exits with 1
    And hardwon has created nothing
