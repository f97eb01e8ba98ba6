Feature: Code lessons
  A rule that keeps failing, and the edit to its line, make a lesson.
  ESLint and tsc are really run.

  Background:
    Given a project with these files:
      | eslint.config.mjs | export default [{ rules: { eqeqeq: 'error', 'no-var': 'error' } }]; |

  Scenario: Each ESLint rule is paired with the edit to its own line
    When a plan writes "a.js", checks it with `eslint a.js`, and edits it until that passes:
      | written             | edited               |
      | var size = 1;       | let size = 1;        |
      | const name = 'x';   | const name = 'y';    |
      | f(size == 1, name); | f(size === 1, name); |
    Then a new plan is not warned before reading "c.js"
    When a plan writes "b.js", checks it with `eslint b.js`, and edits it until that passes:
      | written         | edited           |
      | var kind = g(); | let kind = g();  |
      | h(kind == 'a'); | h(kind === 'a'); |
    Then a new plan is warned before reading "c.js" that "Write `h(kind === 'a');`, not `h(kind == 'a');`"
    And a new plan is warned before reading "c.js" that "Write `let kind = g();`, not `var kind = g();`"
    And that warning doesn't block, and isn't given after the plan's first edit of "d.js"
    But a new plan is not warned before reading "notes.md"
    And a new plan is not warned before `eslint c.js`

  Scenario: A tsc error that recurs is taught
    When a plan writes "a.ts", checks it with `tsc --strict --noEmit --lib es5 a.ts`, and edits it until that passes:
      | written                           | edited                                    |
      | export const twice = (n) => n * 2; | export const twice = (n: number) => n * 2; |
    And a plan writes "b.ts", checks it with `tsc --strict --noEmit --lib es5 b.ts`, and edits it until that passes:
      | written                          | edited                                   |
      | export const next = (i) => i + 1; | export const next = (i: number) => i + 1; |
    Then a new plan is warned before reading "c.ts" that "for rule `TS7006`"
    And a new plan is told at its start that "Write `export const next = (i: number) => i + 1;`"

  Scenario: A suppression is taught only once it is approved
    When a plan writes "a.js", checks it with `eslint a.js`, and edits it until that passes:
      | written    | edited                                         |
      | f(a == 1); | // eslint-disable-next-line eqeqeq\nf(a == 1); |
    And a plan writes "b.js", checks it with `eslint b.js`, and edits it until that passes:
      | written    | edited                            |
      | f(b == 2); | f(b == 2); // eslint-disable-line |
    Then a new plan is not warned before reading "c.js"
    When what the report offers is approved
    Then a new plan is warned before reading "c.js" that "that silences rule"
