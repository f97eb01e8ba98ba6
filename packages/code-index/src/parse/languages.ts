export interface Language {
  files: RegExp;
  /** The grammar's name in @vscode/tree-sitter-wasm. */
  grammar: string;
  /** Captures each definition as `@type`, `@function` or `@value` with its `@name`, and each `@import`. */
  query: string;
  /** The part of a file that the grammar can read, with every line in its place. */
  script?(text: string): string;
  /** The paths that a captured import may stand for. */
  importPaths(text: string): string[];
}

const unquote = (text: string) => text.replace(/^["'`<]|["'`>]$/g, '');
const slashed = (text: string) => [text.replace(/::|[.\\]/g, '/')];

const named = (kind: string, ...nodes: string[]) =>
  nodes.map((node) => `(${node} name: (_) @name) @${kind}`).join('\n');

const SCRIPT_FUNCTION = '[(arrow_function) (function_expression) (generator_function)]';
const SCRIPT = `
  ${named('type', 'class_declaration')}
  ${named('function', 'function_declaration', 'generator_function_declaration', 'method_definition')}
  (variable_declarator name: (identifier) @name value: ${SCRIPT_FUNCTION}) @function
  (pair key: (property_identifier) @name value: ${SCRIPT_FUNCTION}) @function
  (assignment_expression left: (member_expression property: (_) @name) right: ${SCRIPT_FUNCTION}) @function
  (program (lexical_declaration (variable_declarator name: (identifier) @name) @value))
  (export_statement (lexical_declaration (variable_declarator name: (identifier) @name) @value))
  (import_statement source: (string) @import)
  (export_statement source: (string) @import)
  (call_expression function: (import) arguments: (arguments (string) @import))
  (call_expression function: (identifier) @_f arguments: (arguments (string) @import) (#eq? @_f "require"))`;
const TYPESCRIPT = `${SCRIPT}
  ${named('type', 'abstract_class_declaration', 'internal_module')}
  ${named('value', 'interface_declaration', 'type_alias_declaration', 'enum_declaration')}
  ${named('function', 'function_signature', 'abstract_method_signature')}
  (public_field_definition name: (_) @name value: ${SCRIPT_FUNCTION}) @function`;

const scriptPaths = (text: string) => [unquote(text)];

/** A Vue or Svelte component with its markup and styles blanked. */
function componentScript(text: string): string {
  const blank = (markup: string) => markup.replace(/./g, '');
  return text
    .split('</script>')
    .map((part) => {
      const tag = /<script(?:\s(?:[^>"]|"[^"]{0,200}"){0,200})?>/.exec(part);
      const start = tag ? tag.index + tag[0].length : part.length;
      return blank(part.slice(0, start)) + part.slice(start);
    })
    .join('');
}

/** `from ..a import b` names the module `../a`, and perhaps the module `../a/b`. */
function pythonPaths(text: string): string[] {
  const [from = '', names] = text.replace(/^from\s+/, '').split(/\simport\b/);
  const [, dots = '', dotted = ''] = /^(\.*)([\w.]*)/.exec(from) ?? [];
  const module = `${dots && './'}${'../'.repeat(Math.max(dots.length - 1, 0))}${dotted.replaceAll('.', '/')}`;
  return [module, ...(names?.match(/\w+/g) ?? []).map((name) => `${module}/${name}`)];
}

/** `crate::a::{b, C}` may end in a module or in an item of one. A lone name is a `mod` beside the file. */
function rustPaths(text: string): string[] {
  if (/^\w+$/.test(text)) return [`./${text}`];
  const [stem = '', list = ''] = text.split('{', 2);
  const path = stem
    .replace(/^crate::/, 'src/')
    .replace(/^(super|self)::/, './')
    .replaceAll('::', '/');
  return [
    path,
    path.slice(0, path.lastIndexOf('/') + 1),
    ...(list.match(/\w+/g) ?? []).map((name) => path + name),
  ];
}

const C_NAME =
  '[(identifier) (field_identifier) (qualified_identifier) (destructor_name) (operator_name)] @name';
const C_FUNCTION = `(function_declarator declarator: ${C_NAME})`;

export const LANGUAGES: readonly Language[] = [
  { files: /\.[cm]?ts$/, grammar: 'typescript', query: TYPESCRIPT, importPaths: scriptPaths },
  { files: /\.tsx$/, grammar: 'tsx', query: TYPESCRIPT, importPaths: scriptPaths },
  { files: /\.([cm]?js|jsx)$/, grammar: 'javascript', query: SCRIPT, importPaths: scriptPaths },
  {
    files: /\.(vue|svelte)$/,
    grammar: 'typescript',
    query: TYPESCRIPT,
    script: componentScript,
    importPaths: scriptPaths,
  },
  {
    files: /\.(py[iw]?|ipynb)$/,
    grammar: 'python',
    query: `
      ${named('type', 'class_definition')}
      ${named('function', 'function_definition')}
      (module (expression_statement (assignment left: (identifier) @name) @value))
      (import_statement name: (_) @import)
      (import_from_statement) @import`,
    importPaths: pythonPaths,
  },
  {
    files: /\.go$/,
    grammar: 'go',
    query: `
      ${named('value', 'type_spec', 'const_spec')}
      ${named('function', 'function_declaration', 'method_declaration')}
      (source_file (var_declaration (var_spec name: (_) @name) @value))
      (import_spec path: (_) @import)`,
    // The standard library's paths have no host.
    importPaths: (text) => (text.includes('.') ? [unquote(text)] : []),
  },
  {
    files: /\.rs$/,
    grammar: 'rust',
    query: `
      ${named('type', 'trait_item')}
      (mod_item name: (_) @name body: (_)) @type
      (impl_item type: [(type_identifier) @name (generic_type type: (_) @name)]) @type
      ${named('value', 'struct_item', 'enum_item', 'union_item', 'type_item', 'const_item', 'static_item')}
      ${named('function', 'function_item', 'function_signature_item', 'macro_definition')}
      (use_declaration argument: (_) @import)
      (mod_item name: (_) @import !body)`,
    importPaths: rustPaths,
  },
  {
    files: /\.java$/,
    grammar: 'java',
    query: `
      ${named('type', 'class_declaration', 'interface_declaration', 'enum_declaration', 'record_declaration', 'annotation_type_declaration')}
      ${named('function', 'method_declaration', 'constructor_declaration')}
      (import_declaration (scoped_identifier) @import)`,
    importPaths: slashed,
  },
  {
    files: /\.([ch](pp|xx|\+\+)?|cc|hh)$/,
    grammar: 'cpp',
    query: `
      ${['class', 'struct', 'union'].map((word) => `(${word}_specifier name: (_) @name body: (_)) @type`).join('\n')}
      ${named('type', 'namespace_definition')}
      (enum_specifier name: (_) @name body: (_)) @value
      (type_definition declarator: (type_identifier) @name) @value
      ${named('value', 'preproc_function_def')}
      (function_definition declarator: [${C_FUNCTION} (_ ${C_FUNCTION}) (_ (_ ${C_FUNCTION}))]) @function
      (declaration declarator: [${C_FUNCTION} (_ ${C_FUNCTION})]) @value
      (field_declaration declarator: [${C_FUNCTION} (_ ${C_FUNCTION})]) @value
      (preproc_include path: (_) @import)`,
    importPaths: (text) => [unquote(text).replace(/\.\w+$/, '')],
  },
  {
    files: /\.cs$/,
    grammar: 'c-sharp',
    query: `
      ${named('type', 'class_declaration', 'interface_declaration', 'struct_declaration', 'record_declaration')}
      ${named('value', 'enum_declaration', 'property_declaration')}
      ${named('function', 'method_declaration', 'constructor_declaration')}
      (using_directive (qualified_name) @import)`,
    importPaths: slashed,
  },
  {
    files: /\.(rb|rake)$/,
    grammar: 'ruby',
    query: `
      ${named('type', 'class', 'module')}
      ${named('function', 'method', 'singleton_method')}
      ((call method: (identifier) @_f arguments: (argument_list (string))) @import (#match? @_f "^require(_relative)?$"))`,
    importPaths: (text) => [
      `${text.startsWith('require_relative') ? './' : ''}${text.split(/["']/)[1]}`,
    ],
  },
  {
    files: /\.php$/,
    grammar: 'php',
    query: `
      ${named('type', 'class_declaration', 'interface_declaration', 'trait_declaration', 'enum_declaration')}
      ${named('function', 'function_definition', 'method_declaration')}
      (namespace_use_clause (qualified_name) @import)`,
    importPaths: slashed,
  },
];
