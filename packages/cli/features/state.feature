Feature: Where hardwon keeps what it knows
  Git's everyday commands neither commit the store nor lose it.

  Scenario: Recording leaves the work tree as it was
    Given 1 session found that "yarn install" is missing and "pnpm install" works
    When I run `hardwon run -- true && hardwon context anything && test -z "$(git status --porcelain --ignored)"`
    Then it exits with 0

  Scenario: Lessons outlast a stash, a clean and a branch from before init
    Given I ran `git commit --allow-empty -m start && git branch before && hardwon init && git add -A && git commit -m init`
    And 1 session found that "yarn install" is missing and "pnpm install" works
    When I run `git checkout before && git stash -u; git clean -fdx && hardwon check "yarn install"`
    Then it prints "pnpm install"

  Scenario: Outside git, a subfolder belongs to the project above it, which may become a repository
    Given I ran `rm -r .git && mkdir web && hardwon run -- yarnn`
    When I run `cd web && hardwon run -- true && hardwon check yarnn`
    Then it prints "PREVENTIVE GUIDANCE"
    And "web/.hardwon" does not exist
    When I run `git init -q && hardwon check yarnn`
    Then it prints "PREVENTIVE GUIDANCE"
    And ".hardwon/hardwon.db" does not exist

  Scenario: A store outside the project is used once it is trusted, and not after a change
    Given I ran `mkdir .hardwon && echo '{"store": "../theirs.db"}' > .hardwon/config.json`
    And 1 session found that "yarn install" is missing and "pnpm install" works
    When I run `hardwon check "yarn install"`
    Then it prints "pnpm install"
    And it prints "hardwon trust"
    When I run `hardwon trust || hardwon doctor`
    Then it exits with 1
    And it prints "theirs.db"
    And "../theirs.db" does not exist
    When I run `hardwon trust --yes && hardwon run -- true`
    Then "../theirs.db" exists
    When I run `echo '{"store": "../other.db"}' > .hardwon/config.json && hardwon run -- true`
    Then it prints "hardwon trust"
    And "../other.db" does not exist

  Scenario: An agent that would trust the project itself is put to the user
    When the session "a" is about to run "cd . && hardwon trust --yes"
    Then it prints '"permissionDecision":"ask"'

  Scenario Outline: A link that came with the project redirects no write until it is trusted
    Given I ran `mkdir ../elsewhere && <link> && git add -A`
    When I run `hardwon <command>`
    Then it is refused with "outside the project"
    When I run `ls -A ../elsewhere | grep -c .`
    Then it prints "0"
    When I run `hardwon trust --yes && hardwon <command> && ls -A ../elsewhere | grep .`
    Then it exits with 0

    Examples:
      | link                                                                | command                  |
      | ln -s ../elsewhere .hardwon                                         | patterns add "Be brief"  |
      | mkdir .hardwon && ln -s ../../elsewhere/x .hardwon/lessons.yaml     | patterns add "Be brief"  |
      | rm -r .git && mkdir .hardwon && ln -s ../../elsewhere .hardwon/cache | context anything         |
