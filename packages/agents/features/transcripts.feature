Feature: Reading other agents' transcripts
  A transcript is known by its content, whatever the file is called.

  Scenario Outline: A run becomes a plan and its actions
    Given a <format> transcript in which "yarn build" fails and "pnpm build" then works twice
    When it is read
    Then there is one <format> plan with the user's task
    And its actions are those commands with their output, and the first has exit code <code>
    And the second call was made after seeing the first one's output

    Examples:
      | format         | code    |
      | claude-code    | 127     |
      | codex          | 127     |
      | mini-swe-agent | 127     |
      | openhands      | 127     |
      | swe-agent      | unknown |
      | atif           | unknown |
      | openai-chat    | unknown |

  Scenario Outline: A transcript that has grown keeps the ids that it had
    Given a <format> transcript in which "yarn build" fails and "pnpm build" then works twice
    And a copy, under another name, from before its last call
    When both are read
    Then they share one plan and all but one of three actions

    Examples:
      | format         |
      | claude-code    |
      | codex          |
      | mini-swe-agent |
      | openhands      |
      | swe-agent      |
      | atif           |
      | openai-chat    |

  Scenario: Runs that number their calls alike stay apart
    Given two chats about different tasks, in which every call is "call_1"
    When both are read
    Then they share no plan and no action

  Scenario: A damaged line costs only that line
    Given a Claude Code session whose second line is damaged and whose last is half written
    When it is read
    Then both lines are named, and the calls between them are read
