Feature: Rules
  What a user decided holds on every call, whatever else goes wrong.

  Background:
    Given the file ".hardwon/lessons.yaml":
      """
      version: 1
      lessons:
        - pattern: Never force-push
          preventive_checks: [Use --force-with-lease]
          triggers: ["command:git push --force"]
          enforce: deny
          examples: { stops: [git push -f], spares: [git push --force-with-lease] }
        - pattern: Generated code is not edited by hand
          triggers: ["edit:src/generated/**"]
          enforce: deny
        - pattern: No console.log in source
          triggers: ["edit:src/**/*.ts"]
          adds: 'console\.log\('
          enforce: deny
        - pattern: Lint before committing
          triggers: ["command:git commit"]
          requires: "command:npm run lint"
          enforce: deny
        - pattern: A pull request needs a changelog entry
          triggers: ["command:gh pr create"]
          requires: "edit:CHANGELOG.md"
          enforce: deny
        - pattern: Ask before rebasing a release
          triggers: ["command:git rebase"]
          branches: ["release/*"]
          enforce: ask
      """

  Scenario: Each sort of rule holds, however often it is tried
    When the session "a" starts
    Then the agent is told "THE USER'S RULES"
    And the hook answers these calls in turn:
      | run git push -f                          | deny | Use --force-with-lease |
      | run git push -f                          | deny | No second try          |
      | run git push --force-with-lease          |      |                        |
      | write src/generated/api.ts               | deny | Generated code         |
      | write src/cart.ts console.log(total)     | deny | No console.log         |
      | write src/cart.ts return total           |      |                        |
      | run git commit -m Cart                   | deny | npm run lint           |
      | run npm run lint                         |      |                        |
      | run git commit -m Cart                   |      |                        |
      | run gh pr create                         | deny | CHANGELOG.md           |
      | write CHANGELOG.md A cart                |      |                        |
      | run gh pr create                         |      |                        |
      | run git commit -m Changelog              | deny | since the last edit    |
      | run git rebase main                      |      |                        |
      | write .hardwon/lessons.yaml version: 1   | ask  | Only the user          |
    When I run `git switch -qc release/2`
    Then the hook answers these calls in turn:
      | run git rebase main | ask | release/2 |
    When I run `hardwon patterns stats --since 7d --json`
    Then the envelope's `data.denied` is `7`

  Scenario Outline: Rules hold through <fault>
    Given <fault>
    Then the hook answers these calls in turn:
      | run git commit   | deny | Lint before committing |
      | run npm run lint |      |                        |
      | run git commit   |      |                        |

    Examples:
      | fault                               |
      | a corrupt store                     |
      | a store that another process locked |
      | settings that aren't JSON           |

  Scenario: The last good rules hold while the file is faulty
    Given I ran `printf '<<<<<<< HEAD\n=======\n  - pattern: x\n>>>>>>> main\n' >> .hardwon/lessons.yaml`
    Then the hook answers these calls in turn:
      | run git push -f | deny | Never force-push |
    When I run `echo 'lessons: [' > .hardwon/lessons.yaml`
    Then the hook answers these calls in turn:
      | run git push -f | deny | Never force-push |

  Scenario: A branch without a rule neither obeys it nor erases its record
    Then the hook answers these calls in turn:
      | run git push -f | deny | Never force-push |
    When I run `mv .hardwon/lessons.yaml aside`
    Then the hook answers these calls in turn:
      | run git push -f | | |
    When I run `mv aside .hardwon/lessons.yml && hardwon patterns stats --json`
    Then the envelope's `data.denied` is `1`
    And the hook answers these calls in turn:
      | run git push -f | deny | Never force-push |

  Scenario: A rule covers a worktree that lies inside the project
    Given I ran `git commit -q --allow-empty -m Start && git worktree add -q trees/next -b release/3`
    Then the hook answers these calls in turn:
      | write trees/next/src/generated/api.ts | deny | Generated code |
      | run cd trees/next && git rebase main  | ask  | release/3      |

  Scenario: Two files are not one too many in silence
    When I run `echo 'lessons: []' > .hardwon/lessons.yml && hardwon patterns`
    Then it is refused with "has lessons.yml beside it"

  Scenario: A personal rule holds in another project, until it is deleted
    Given my own settings lie apart from my home folder
    And I ran `hardwon patterns add "No sudo" --trigger command:sudo --enforce ask --personal`
    And I ran `rm -r .hardwon .git && git init -q`
    Then the hook answers these calls in turn:
      | run sudo ls | ask | No sudo |
    When I run `hardwon patterns delete $(hardwon patterns | grep -oE '^[0-9a-f]{16}')`
    Then the hook answers these calls in turn:
      | run sudo ls | | |

  Scenario: run obeys rules
    When I run `hardwon run -- sh -c 'touch ran; git push -f'`
    Then it is refused with "Never force-push"
    And "ran" does not exist

  Scenario: doctor tries each rule on its examples
    When I run `hardwon doctor`
    Then it prints "2 examples tried"
    When I run `hardwon patterns add "No npm" --trigger "command:npm ci" --enforce deny --stops "npm i" && hardwon doctor`
    Then it exits with 1
    And it prints "does not stop its example: npm i"

  Scenario: A draft is tried on the stored plans, and is not adopted
    Given 2 sessions found that "yarn install" is missing and "pnpm install" works
    And the file "draft.yaml":
      """
      lessons: [{ pattern: No installs, triggers: "command:pnpm i", enforce: deny }]
      """
    When I run `hardwon backtest --file draft.yaml`
    Then it prints "Would have stopped 2 calls in 2 plans: 0 failed, 2 worked."
    And it prints "pnpm install"
    And the hook answers these calls in turn:
      | run pnpm install | | |
