import { ValidationError } from '@hardwon/core-types';
import type Yaml from 'yaml';
import type { LessonEntry } from '../model/inputs';
import { faultAt, readEntries, type ListedLesson, type Parsed } from './read-entries';
import { ENTRY_FIELDS, LESSONS_VERSION } from './schema';
import { idOf } from './shared-lessons';

/** Some ten thousand lessons, which take seconds to parse. */
const MOST_CHARACTERS = 4_000_000;

const NEW_FILE = `# The lessons that this project's agents are told. Commit this file and edit it freely:
# a change holds from hardwon's next call. \`hardwon patterns --help\` describes the fields.
version: ${LESSONS_VERSION}
lessons: []
`;

/** A team's lessons as YAML. Changes keep the comments, order and quoting that people gave it. */
export class LessonsFile {
  /** The entries as they were read, with no ids added. */
  readonly entries: LessonEntry[];
  readonly #yaml: typeof Yaml;
  readonly #parsed: Parsed;
  readonly #newline: string;
  readonly #lessons: ListedLesson[];

  /**
   * Rejects with the file's name, the line and the cause. The YAML parser is loaded on first use.
   *
   * @param text undefined for a file that doesn't exist yet.
   */
  static async parse(
    text: string | undefined = NEW_FILE,
    { source = 'The lessons file', project }: { source?: string; project?: string } = {},
  ): Promise<LessonsFile> {
    if (text.length > MOST_CHARACTERS)
      throw new ValidationError(source, `must have at most ${MOST_CHARACTERS} characters`);
    const rows = text.split(/\r\n?|\n/);
    const conflict = rows.findIndex((row) => row.startsWith('<<<<<<< '));
    if (conflict >= 0) throw faultAt(source, conflict + 1, 'a merge conflict is not yet resolved');

    const { default: yaml } = await import('yaml');
    const lines = new yaml.LineCounter();
    const options = {
      schema: 'failsafe',
      lineCounter: lines,
      prettyErrors: false,
      logLevel: 'error',
    } as const;
    const document = yaml.parseDocument(rows.join('\n'), options);
    const newline = text.includes('\r\n') ? '\r\n' : '\n';
    return new LessonsFile(yaml, { document, lines, source, project }, newline);
  }

  private constructor(yaml: typeof Yaml, parsed: Parsed, newline: string) {
    this.#yaml = yaml;
    this.#parsed = parsed;
    this.#newline = newline;
    this.entries = readEntries(parsed);
    this.#lessons = this.entries.map((entry) => ({ ...entry, id: idOf(entry, parsed.project) }));
  }

  /** In the file's order. A lesson that was written without an id is given its own. */
  get lessons(): ListedLesson[] {
    return [...this.#lessons];
  }

  /** Adds the lesson, or rewrites those of its fields that differ. */
  put(lesson: ListedLesson): void {
    const list = this.#list();
    const found = this.#lessons.findIndex(({ id }) => id === lesson.id);
    const before = this.#lessons[found];
    const item = list.items[found];
    const node = this.#yaml.isMap(item) ? item : new this.#yaml.YAMLMap();
    if (!before) list.add(Object.assign(node, { spaceBefore: list.items.length > 0 }));

    for (const field of ENTRY_FIELDS) {
      const value = lesson[field];
      if (value === undefined) node.delete(field);
      else if (!node.has(field) || JSON.stringify(value) !== JSON.stringify(before?.[field]))
        node.set(field, this.#toNode(value, node.get(field, true)));
    }
    this.#lessons[before ? found : this.#lessons.length] = lesson;
  }

  /** Its comments go with it. */
  remove(id: string): void {
    const index = this.#lessons.findIndex((lesson) => lesson.id === id);
    if (index < 0) return;
    this.#list().delete(index);
    this.#lessons.splice(index, 1);
  }

  toString(): string {
    return this.#parsed.document
      .toString({ lineWidth: 0, flowCollectionPadding: false })
      .replaceAll('\n', this.#newline);
  }

  #list(): Yaml.YAMLSeq {
    const { document } = this.#parsed;
    if (!this.#yaml.isMap(document.contents))
      document.contents = this.#toNode({}, document.contents);
    if (!document.has('version')) document.set('version', String(LESSONS_VERSION));
    const found = document.get('lessons', true);
    const list = this.#yaml.isSeq(found) ? found : (this.#toNode([], found) as Yaml.YAMLSeq);
    if (list.items.length === 0) list.flow = false;
    document.set('lessons', list);
    return list;
  }

  /** A node for `value` that has the comments of the one that it replaces. */
  #toNode(value: unknown, replaced: unknown): Yaml.Node {
    const { isNode, isScalar, isSeq } = this.#yaml;
    const node = this.#parsed.document.createNode(
      typeof value === 'boolean' ? String(value) : value,
    );
    if (isSeq(node) && isSeq(replaced)) {
      const kept = new Map(replaced.items.filter(isScalar).map((item) => [item.value, item]));
      node.items = node.items.map((item, index) => {
        const text = isScalar(item) ? item.value : undefined;
        const old = replaced.items[index];
        const moved = isScalar(old) && (value as unknown[]).includes(old.value);
        return kept.get(text) ?? this.#toNode(text, moved ? undefined : old);
      });
    }
    if (!isNode(replaced)) return node;
    return Object.assign(node, {
      comment: replaced.comment,
      commentBefore: replaced.commentBefore,
    });
  }
}
